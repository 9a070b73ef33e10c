import { z } from "zod";
import { limits } from "./limits.ts";
import { attempt, type Finding, OwnerError, type Path } from "./problems.ts";

/**
 * `line`, `text` and `markdown` are prose and may hold placeholders. A `fact` is shown as typed,
 * a `value` is parsed (a price, a date), and a `photo` names a file in `images/`.
 */
type TextKind = "line" | "text" | "markdown" | "fact" | "value" | "photo";

/** Judges a text as typed, beyond what makes it readable. */
export type Check = (typed: string) => Finding | false | undefined;

type About = {
  hint?: string;
  /** On a group or a list, they hold for every text in it. */
  checks?: Check[];
  /** Here "gratis" is about something other than care. */
  mayBeFree?: boolean;
  /** It is never shown, so the ban on brand names does not reach it. */
  mayNameBrand?: boolean;
  /** The program sets it, so a form keeps its value without showing it. */
  internal?: boolean;
};

/** What the editor, the checks and the error messages know of a schema. */
export type Field = About & { label: string; required: boolean } & (
    | { kind: TextKind; read: (typed: string) => unknown }
    | { kind: "choice"; read: (typed: string) => unknown; options: Record<string, string> }
    | { kind: "list"; item: Field }
    | { kind: "group"; fields: Record<string, Field> }
  );

export type Leaf = Extract<Field, { read: unknown }>;

export const isProse = ({ kind }: Field) => kind === "line" || kind === "text" || kind === "markdown";

const descriptions = new WeakMap<z.ZodType, Field>();

function described<Schema extends z.ZodType>(schema: Schema, field: Field) {
  descriptions.set(schema, field);
  return schema;
}

export function fieldOf(schema: z.ZodType): Field {
  const field = descriptions.get(schema);
  if (!field) throw new Error("Build content schemas from the helpers in fields.ts");
  return field;
}

/** An absent key and a blank value mean the same. */
const orEmpty = (empty: unknown) => (value: unknown) => (value === "" ? empty : (value ?? empty));

// A joiner inside an emoji is not one of them.
const invisibleMarks = /(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu;

/** Prose keeps its soft hyphens. In anything else no invisible mark has a meaning. */
export const tidy = (value: unknown, field: Field) =>
  typeof value === "string" ? (isProse(field) ? value : value.replace(invisibleMarks, "")).trim() : "";

function leaf<T>(field: Leaf & { read: (typed: string) => T }) {
  // A pasted embed code is a long value; its reader keeps only the address.
  const max = ["text", "markdown", "value"].includes(field.kind) ? limits.textCharacters : limits.lineCharacters;
  const schema = z
    .string()
    .trim()
    .max(max, `Deze tekst is te lang. Gebruik hoogstens ${max} tekens.`)
    .transform((value, context): T => {
      try {
        const text = tidy(value, field);
        if (field.required && !text) throw new OwnerError("Dit veld is leeg of ontbreekt. Vul het in.");
        return field.read(text) as T;
      } catch (error) {
        if (!(error instanceof OwnerError)) throw error;
        context.addIssue(error.message);
        return z.NEVER;
      }
    });
  return described(z.preprocess(orEmpty(""), schema), field);
}

type Reading<T> = About & { read?: (text: string) => T };

const asTyped = <T>(text: string) => text as T;

export function required<T = string>(kind: TextKind, label: string, { read = asTyped, ...about }: Reading<T> = {}) {
  return leaf<NoInfer<T>>({ kind, label, required: true, read, ...about });
}

export function optional<T = string>(kind: TextKind, label: string, { read = asTyped, ...about }: Reading<T> = {}) {
  const readAny = (text: string) => (text ? read(text) : undefined);
  return leaf<NoInfer<T> | undefined>({ kind, label, required: false, read: readAny, ...about });
}

const synonyms: Record<string, string> = { true: "ja", yes: "ja", false: "nee", no: "nee", neen: "nee" };

/** A choice in the spelling of its option: "Live" is live, and "true" is ja. */
export const chosen = (typed: string) => {
  const word = typed.trim().toLowerCase();
  return Object.hasOwn(synonyms, word) ? synonyms[word] : word;
};

export function choice<Option extends string>(
  label: string,
  options: Record<Option, string>,
  { fallback, ...about }: About & { fallback?: NoInfer<Option> } = {},
) {
  function read(text: string) {
    const option = Object.keys(options).find((key) => key === (chosen(text) || fallback));
    if (!option) throw new OwnerError(`"${text}" kan hier niet. Kies uit: ${Object.keys(options).join(", ")}.`);
    return option as Option;
  }
  return leaf<Option>({ kind: "choice", label, options, required: !fallback, read, ...about });
}

export function list<Item extends z.ZodType>(
  label: string,
  item: Item,
  { optional, ...about }: About & { optional?: boolean } = {},
) {
  const items = z
    .array(item)
    .min(optional ? 0 : 1, "Deze lijst is leeg of ontbreekt. Voeg minstens één onderdeel toe.")
    .max(limits.listItems, `Deze lijst is te lang. Gebruik hoogstens ${limits.listItems} onderdelen.`);
  const field: Field = { kind: "list", label, required: !optional, item: fieldOf(item), ...about };
  return described(z.preprocess(orEmpty([]), items), field);
}

/** `refuse` says what is wrong with the fields taken together. */
export function group<Shape extends Record<string, z.ZodType>>(
  label: string,
  shape: Shape,
  { refuse, ...about }: About & { refuse?: (value: z.output<z.ZodObject<Shape>>) => string | undefined } = {},
) {
  const object = z.strictObject(shape).superRefine((value, context) => {
    const message = refuse?.(value);
    if (message) context.addIssue(message);
  });
  const fields = Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, fieldOf(schema)]));
  return described(z.preprocess(orEmpty({}), object), { kind: "group", label, required: true, fields, ...about });
}

/** The field that a path in a file leads to, if the schema knows it. */
export function fieldAt(field: Field | undefined, [step, ...rest]: Path): Field | undefined {
  if (step === undefined) return field;
  if (field?.kind === "list") return fieldAt(field.item, rest);
  return field?.kind === "group" ? fieldAt(field.fields[String(step)], rest) : undefined;
}

/** Copies `data` with each leaf replaced. It takes raw data too: a list of the wrong shape comes out empty. */
export function mapLeaves(
  field: Field,
  data: unknown,
  replace: (value: unknown, field: Leaf, path: Path) => unknown,
  path: Path = [],
): unknown {
  if (field.kind === "list") {
    return Array.isArray(data) ? data.map((item, at) => mapLeaves(field.item, item, replace, [...path, at])) : [];
  }
  if (field.kind !== "group") return replace(data, field, path);
  const values: Record<string, unknown> = Object(data);
  return Object.fromEntries(
    Object.entries(field.fields).map(([key, child]) => [key, mapLeaves(child, values[key], replace, [...path, key])]),
  );
}

/** A parsed value with its prose rewritten. */
export const mapProse = <Schema extends z.ZodType>(
  schema: Schema,
  value: z.output<Schema>,
  rewrite: (text: string, field: Leaf) => string,
) =>
  mapLeaves(fieldOf(schema), value, (leaf, field) =>
    typeof leaf === "string" && isProse(field) ? rewrite(leaf, field) : leaf,
  ) as z.output<Schema>;

/** What can be read of an unfinished entry. A required field of an entry is prose or a choice, so it has a blank. */
export const salvage = <Schema extends z.ZodType>(schema: Schema, data: unknown) =>
  mapLeaves(fieldOf(schema), data, (value, field) => {
    const blank = () => (field.kind === "choice" && field.required ? Object.keys(field.options)[0] : field.read(""));
    return attempt(() => field.read(tidy(value, field))) ?? blank();
  }) as z.output<Schema>;
