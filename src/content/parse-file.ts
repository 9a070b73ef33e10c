import type { z } from "zod";
import { type Field, fieldAt, fieldOf, mapLeaves, type Path } from "./fields.ts";
import type { Problem, Severity } from "./problems.ts";
import { checkText, type Known } from "./text-checks.ts";
import { quoteAdvice, readYaml, type Trap } from "./yaml.ts";

/** A photo's file name, and the place that names it. */
export type PhotoUse = Omit<Problem, "severity" | "message"> & { name: string };

/** Reads one content file, and gives every problem in it. */
export function parseFile(file: string, text: string, schema: z.ZodType, known: Known) {
  const root = fieldOf(schema);
  const { data, errors, traps, lineOf } = readYaml(text);
  const problems: Problem[] = errors.map((error) => ({ severity: "error", file, ...error }));
  const photos: PhotoUse[] = [];
  if (errors.length) return { data, problems, photos };

  const place = (path: Path) => ({ file, line: lineOf(path), field: nameOf(root, path) });
  const report = (severity: Severity, path: Path, message: string) =>
    problems.push({ severity, ...place(path), message });

  for (const { path, message } of harmful(traps, root)) report("error", path, message);

  const result = schema.safeParse(data, { reportInput: true });
  for (const issue of result.error?.issues ?? []) {
    if (issue.code === "unrecognized_keys") {
      const advice = unknownKeyAdvice(fieldAt(root, issue.path), Object(issue.input));
      for (const key of issue.keys) report("error", [...issue.path, key], `Het veld "${key}" bestaat niet. ${advice}`);
    } else report("error", issue.path, issue.code === "invalid_type" ? shapeAdvice(issue.expected) : issue.message);
  }

  mapLeaves(root, data, (value, field, path) => {
    const typed = typeof value === "string" ? value.trim() : "";
    if (field.kind === "photo" && typed) photos.push({ ...place(path), name: typed });
    for (const [severity, message] of checkText(typed, field, file, path.join("."), known)) {
      report(severity, path, message);
    }
  });
  return { data, value: result.data, problems, photos };
}

/** After a price or a choice, " # " can only start a comment. */
export const harmful = (traps: Trap[], root: Field) =>
  traps.filter(
    ({ path, inProseOnly }) =>
      !inProseOnly || !["value", "choice", "list", "group"].includes(fieldAt(root, path)?.kind ?? ""),
  );

/** Such as "Richtprijs (zones 3 > price)": the editor's label, then the key in the file. */
function nameOf(root: Field, path: Path) {
  const keys = path.map((step) => (typeof step === "number" ? ` ${step + 1}` : ` > ${String(step)}`));
  const [label, trail] = [fieldAt(root, path)?.label, keys.join("").slice(3)];
  return trail && label ? `${label} (${trail})` : trail;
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
