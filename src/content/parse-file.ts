import type { z } from "zod";
import { checkLeftovers, checkMarkup, checkText } from "./checks/text.ts";
import { chosen, type Field, fieldAt, fieldOf, isProse, mapLeaves, tidy } from "./fields.ts";
import { perFile } from "./per-file.ts";
import type { Finding, Path, Place, Problem } from "./problems.ts";
import { markupOf } from "./text/markdown.ts";
import type { PhotoRef } from "./values/photo.ts";
import { quoteAdvice, readYaml, type Trap } from "./yaml.ts";

export type PhotoUse = PhotoRef & { place: Place };

/** All that one file can tell by itself. */
export type ParsedFile<Value = unknown> = {
  file: string;
  /** The values as typed. */
  data: unknown;
  /** Absent when a value cannot be read. */
  value?: Value;
  problems: Problem[];
  photos: PhotoUse[];
  /** Its prose, for the checks that need the rest of the site. */
  texts: { text: string; links: string[]; path: Path }[];
  place: (path: Path) => Place;
  /** A top-level choice. It is known even when the file's syntax is broken. */
  choiceAt: (key: string) => string | undefined;
};

const lastParsed = perFile<ParsedFile>();

/** A file's name decides its schema, so the remembered result has the right type. */
export const parseFile = <Schema extends z.ZodType>(file: string, text: string, schema: Schema) =>
  lastParsed(file, text, () => parse(file, text, schema)) as ParsedFile<z.output<Schema>>;

function parse(file: string, text: string, schema: z.ZodType): ParsedFile {
  const root = fieldOf(schema);
  const { data, errors, traps, lineOf, topLevel } = readYaml(text);
  const parsed: ParsedFile = {
    file,
    data,
    problems: errors.map((error) => ({ severity: "error", file, ...error })),
    photos: [],
    texts: [],
    place: (path) => ({ file, path, line: lineOf(path), field: keysOf(root, path), label: labelOf(root, data, path) }),
    choiceAt: (key) => chosen(tidy(topLevel(key), root)),
  };
  if (errors.length) return parsed;

  const report = (path: Path, ...findings: Finding[]) => {
    for (const [severity, message] of findings) parsed.problems.push({ severity, ...parsed.place(path), message });
  };
  for (const { path, message } of harmful(traps, root)) report(path, ["error", message]);

  const result = schema.safeParse(data, { reportInput: true });
  for (const issue of result.error?.issues ?? []) {
    if (issue.code === "unrecognized_keys") {
      const advice = unknownKeyAdvice(fieldAt(root, issue.path), Object(issue.input));
      for (const key of issue.keys)
        report([...issue.path, key], ["error", `Het veld "${key}" bestaat niet. ${advice}`]);
    } else report(issue.path, ["error", issue.code === "invalid_type" ? shapeAdvice(issue.expected) : issue.message]);
  }

  mapLeaves(root, data, (value, field, path) => {
    const typed = tidy(value, field);
    const checks = [[], ...path.map((_, at) => path.slice(0, at + 1))].flatMap((to) => fieldAt(root, to)?.checks ?? []);
    const own = [...new Set(checks)].flatMap((check) => {
      const finding = check(typed);
      return finding ? [finding] : [];
    });
    report(path, ...own, ...checkText(typed, field));
    if (!own.some(([severity]) => severity === "launch")) report(path, ...checkLeftovers(typed, field));
    if (!typed) return;
    if (field.kind === "photo") parsed.photos.push({ ...(field.read(typed) as PhotoRef), place: parsed.place(path) });
    const markup = field.kind === "markdown" ? markupOf(typed) : undefined;
    if (markup) report(path, ...checkMarkup(markup));
    if (isProse(field)) parsed.texts.push({ text: typed, links: markup?.links ?? [], path });
  });
  return { ...parsed, value: result.data };
}

/** After a price or a choice, " # " can only start a comment. */
export const harmful = (traps: Trap[], root: Field) =>
  traps.filter(
    ({ path, inProseOnly }) =>
      !inProseOnly || !["value", "choice", "list", "group"].includes(fieldAt(root, path)?.kind ?? ""),
  );

/** Such as "Richtprijs (zones 3 > price)": the editor's label, then the key in the file. */
function keysOf(root: Field, path: Path) {
  const keys = path.map((step) => (typeof step === "number" ? ` ${step + 1}` : ` > ${String(step)}`));
  const [label, trail] = [fieldAt(root, path)?.label, keys.join("").slice(3)];
  return trail && label ? `${label} (${trail})` : trail;
}

/** Such as "Zone ‘Lippen’, Richtprijs": an item of a list goes by its first text. */
function labelOf(root: Field, data: unknown, path: Path) {
  let value = data;
  const labels = path.flatMap((step, at) => {
    value = Object(value)[step];
    const field = fieldAt(root, path.slice(0, at + 1));
    if (!field || typeof path[at + 1] === "number") return [];
    if (typeof step !== "number") return field.label;
    const nameKey =
      field.kind === "group" && Object.keys(field.fields).find((key) => field.fields[key]?.kind !== "photo");
    const name = tidy(nameKey ? Object(value)[nameKey] : value, field).replace(/(?<=^.{60}).+/s, "…");
    return name ? `${field.label} ‘${name}’` : `${field.label} ${step + 1}`;
  });
  return labels.join(", ");
}

function unknownKeyAdvice(field: Field | undefined, present: object) {
  const unused = field?.kind === "group" ? Object.keys(field.fields).filter((key) => !(key in present)) : [];
  return unused.length ? `Bedoelde u ${unused.join(" of ")}?` : "Verwijder het, of kijk het inspringen na.";
}

function shapeAdvice(expected: string) {
  if (expected === "array") return "Hier hoort een lijst. Begin elk onderdeel op een nieuwe regel met een streepje.";
  if (expected === "object") return "Hier horen velden, elk op een eigen regel, in de vorm naam: waarde.";
  return `Hier hoort gewone tekst. Door een dubbelpunt, of door { of [ vooraan, wordt de tekst verkeerd gelezen. ${quoteAdvice}`;
}
