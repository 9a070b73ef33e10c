import { z } from "zod";
import { limits } from "./limits.ts";
import { OwnerError } from "./problems.ts";

/**
 * `line`, `text` and `markdown` are prose and may hold placeholders. A `fact` is shown as typed,
 * a `value` is parsed (a price, a date), and a `photo` names a file in `images/`.
 */
type TextKind = "line" | "text" | "markdown" | "fact" | "value" | "photo";

type About = {
  hint?: string;
  /** The law asks for it: it may stay empty only while the site is a sample. */
  legal?: boolean;
  /** Recognises the sample's stand-in, which may not go live. */
  sample?: RegExp;
  /** A warning for a value that is valid, but probably not what was meant. */
  doubt?: (typed: string) => string | false;
};

/** What the editor, the checks and the error messages know of a schema. */
export type Field = About & { label: string; required: boolean } & (
    | { kind: TextKind }
    | { kind: "choice"; options: Record<string, string> }
    | { kind: "list"; item: Field }
    | { kind: "group"; fields: Record<string, Field> }
  );

export type Path = PropertyKey[];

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

function leaf<T>(field: Field, read: (text: string) => T) {
  const longest = field.kind === "text" || field.kind === "markdown" ? limits.textCharacters : limits.lineCharacters;
  // A pasted embed code is a long value; its reader keeps only the address.
  const max = field.kind === "value" ? limits.textCharacters : longest;
  const schema = z
    .string()
    .trim()
    .max(max, `Deze tekst is te lang. Gebruik hoogstens ${max} tekens.`)
    .transform((text, context) => {
      try {
        if (field.required && !text) throw new OwnerError("Dit veld is leeg of ontbreekt. Vul het in.");
        return read(text);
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
  return leaf<NoInfer<T>>({ kind, label, required: true, ...about }, read);
}

export function optional<T = string>(kind: TextKind, label: string, { read = asTyped, ...about }: Reading<T> = {}) {
  return leaf<NoInfer<T> | undefined>({ kind, label, required: false, ...about }, (text) =>
    text ? read(text) : undefined,
  );
}

export function choice<Option extends string>(
  label: string,
  options: Record<Option, string>,
  { fallback, ...about }: About & { fallback?: NoInfer<Option> } = {},
) {
  const synonyms: Record<string, string> = { true: "ja", yes: "ja", false: "nee", no: "nee" };
  return leaf({ kind: "choice", label, options, required: !fallback, ...about }, (text) => {
    const typed = text.toLowerCase() || fallback;
    const option = Object.keys(options).find((key) => key === typed || key === synonyms[typed ?? ""]);
    if (!option) throw new OwnerError(`"${text}" kan hier niet. Kies uit: ${Object.keys(options).join(", ")}.`);
    return option as Option;
  });
}

export function list<Item extends z.ZodType>(label: string, item: Item, about: About & { optional?: boolean } = {}) {
  const items = z
    .array(item)
    .min(about.optional ? 0 : 1, "Deze lijst is leeg of ontbreekt. Voeg minstens één onderdeel toe.")
    .max(limits.listItems, `Deze lijst is te lang. Gebruik hoogstens ${limits.listItems} onderdelen.`);
  const field: Field = { kind: "list", label, hint: about.hint, required: !about.optional, item: fieldOf(item) };
  return described(z.preprocess(orEmpty([]), items), field);
}

export function group<Shape extends Record<string, z.ZodType>>(
  label: string,
  shape: Shape,
  { hint, check }: { hint?: string; check?: (value: z.output<z.ZodObject<Shape>>) => string | undefined } = {},
) {
  const object = z.strictObject(shape).superRefine((value, context) => {
    const message = check?.(value);
    if (message) context.addIssue(message);
  });
  const fields = Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, fieldOf(schema)]));
  return described(z.preprocess(orEmpty({}), object), { kind: "group", label, hint, required: true, fields });
}

/** The field that a path in a file leads to, if the schema knows it. */
export function fieldAt(field: Field | undefined, [step, ...rest]: Path): Field | undefined {
  if (step === undefined) return field;
  if (field?.kind === "list") return fieldAt(field.item, rest);
  return field?.kind === "group" ? fieldAt(field.fields[String(step)], rest) : undefined;
}

/** Copies `data` with each leaf replaced. It takes raw data too, and passes over parts of the wrong shape. */
export function mapLeaves(
  field: Field,
  data: unknown,
  replace: (value: unknown, field: Field, path: Path) => unknown,
  path: Path = [],
): unknown {
  if (field.kind === "list") {
    return Array.isArray(data) ? data.map((item, at) => mapLeaves(field.item, item, replace, [...path, at])) : data;
  }
  if (field.kind !== "group") return replace(data, field, path);
  const values: Record<string, unknown> = Object(data);
  return Object.fromEntries(
    Object.entries(field.fields).map(([key, child]) => [key, mapLeaves(child, values[key], replace, [...path, key])]),
  );
}
