import type { z } from "zod";
import { type Field, fieldOf, mapLeaves } from "../../../content/fields.ts";
import { harmful } from "../../../content/parse-file.ts";
import { attempt, type Path } from "../../../content/problems.ts";
import { asMeant } from "../../../content/text/typed-markdown.ts";
import { formatShortDate, readDate } from "../../../content/values/date.ts";
import { photoName } from "../../../content/values/photo.ts";
import { cleanSource, readYaml } from "../../../content/yaml.ts";

/** A file's values as typed, each a string, with every key of its schema. */
export type Values = Record<string, unknown>;

/** What a form holds beside the values. No schema has these keys. */
type Extras = {
  /** The file as it was when the form opened. It tells her changes from those made elsewhere since. */
  _opened?: string;
  /** The whole file, when the fields cannot hold it. */
  _repair?: string;
  /** An entry's line in its list, and its date in a form that sorts. */
  _caption?: string;
  _day?: string;
};

export type Form = Values & Extras;

export const repairKey = "_repair" satisfies keyof Extras;
export const hiddenKeys = ["_opened", "_caption", "_day"] satisfies (keyof Extras)[];

export const unreviewedDraft: Values = { published: "nee", reviewed: "nee" };
export const startCopy = (form: Form) => Object.assign(form, unreviewedDraft);

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
export const valueAt = (values: unknown, path: Path) => path.reduce((value, key) => Object(value)[key], values);

/** Values in the one spelling that a form has for them. */
export const normalised = (root: Field, values: unknown) =>
  mapLeaves(root, values, (typed, field) => {
    const value = cleanSource(String(typed ?? "")).trim();
    // "Live" and "true" must select their option.
    if (field.kind === "choice") return attempt(() => field.read(value)) ?? value;
    // Sveltia shows a photo, and knows that it is in use, by this path only. An upload is a blob until it is saved.
    if (field.kind === "photo" && value && !value.startsWith("blob:")) return `/images/${photoName(value)}`;
    return field.kind === "markdown" ? asMeant(value).trim() : value;
  }) as Values;

/** Nothing when a form would drop part of the file: a misspelled key, the words after a #, a list in a text's place. */
export function valuesOf(text: string, schema: z.ZodType): Values | undefined {
  const root = fieldOf(schema);
  const { data, errors, traps } = readYaml(text);
  if (errors.length || harmful(traps, root).length) return;
  const { error } = schema.safeParse(data);
  if (error?.issues.some(({ code }) => code === "unrecognized_keys" || code === "invalid_type")) return;
  return normalised(root, data);
}

export function formOf(text: string, schema: z.ZodType): Form {
  const values = valuesOf(text, schema);
  if (!values) {
    const title = /^title: *(.*)/m.exec(text)?.[1] ?? "Zonder titel";
    const blank = mapLeaves(fieldOf(schema), {}, (_, field) =>
      "options" in field ? Object.keys(field.options)[0] : "",
    );
    return { ...Object(blank), _opened: text, _repair: text, _caption: `${title} (te herstellen)` };
  }
  const { title, date, order, published } = values;
  const day = attempt(() => readDate(String(date))) ?? "";
  return {
    ...values,
    // Sveltia would take an empty order for 0, and list it first.
    order: order || undefined,
    _opened: text,
    _caption: [title || "Zonder titel", formatShortDate(day), published === "nee" && "ontwerp"]
      .filter(Boolean)
      .join(" · "),
    _day: day,
  };
}

/** Sveltia stores a form by keys such as `zones.0.price`. */
export const flattened = (value: unknown, path: string[] = []): Values =>
  value && typeof value === "object" && Object.keys(value).length
    ? Object.assign({}, ...Object.entries(value).map(([key, inner]) => flattened(inner, [...path, key])))
    : value === undefined
      ? {}
      : { [path.join(".")]: value };
