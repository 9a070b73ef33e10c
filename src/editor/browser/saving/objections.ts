import { schemaFor } from "../../../content/files.ts";
import { limits } from "../../../content/limits.ts";
import { newerFormatIn } from "../../../content/migration/format.ts";
import { parseFile } from "../../../content/parse-file.ts";
import { type Problem, stopsBuild } from "../../../content/problems.ts";
import { check, needsUpgrade, upgradeStep } from "../checks.ts";
import type { Edit } from "../forms/edit.ts";
import { valueAt } from "../forms/values.ts";
import type { Content } from "../repository.ts";

/** Without the line and the position in a list, which move when something is added above. */
export const identity = ({ file, field, message }: Problem) => [file, field?.replace(/ \d+/g, ""), message].join();

/**
 * Why the content may not go from `before` to `after`: that would newly stop the build, or leave an error in the one
 * file that she saves. What was already wrong elsewhere does not count, so that a broken site can be mended one file at
 * a time. New warnings come along, for her to weigh.
 */
export function objections(before: Content, after: Content): Problem[] {
  const [was, is] = [check(before), check(after)];
  if (newerFormatIn(before.sources)) return was.problems;
  const changed = [...after.sources].filter(([file, text]) => text !== before.sources.get(file));
  const [only] = changed.length === 1 ? changed.map(([file]) => file) : [];

  const counts = (problem: Problem, live: boolean) => problem.severity === "warning" || stopsBuild(problem, live);
  const known = new Set(was.problems.filter((problem) => counts(problem, was.live)).map(identity));
  const problems = is.problems.filter(
    (problem) =>
      (problem.file === only && problem.severity === "error") ||
      (counts(problem, is.live) && !known.has(identity(problem))),
  );

  for (const [file, text] of changed) {
    const refuse = (message: string) => problems.push({ severity: "error", file, message });
    if (needsUpgrade(file, before.sources) && !before.sources.has(file)) refuse(upgradeStep);
    // The build checks the next two on disk.
    if (new Blob([text]).size > limits.fileBytes)
      refuse(`Dit wordt groter dan ${limits.fileBytes / 1000} kB. Maak het korter.`);
    for (const [word] of text.matchAll(/\p{L}*\uFFFD[\p{L}\uFFFD]*/gu)) {
      refuse(`In "${word}" is een letter onleesbaar. Typ ze opnieuw.`);
    }
    // A draft may be incomplete, but its title becomes its address for good.
    const isNew = !before.sources.has(file) && !problems.some((problem) => problem.file === file);
    for (const { path, ...problem } of isNew ? check(after, file).problems : []) {
      const ofName = !path || (path[0] === "title" && !/^title: /m.test(text));
      if (problem.file === file && problem.severity === "error" && ofName) problems.push({ ...problem, path });
    }
  }
  return problems;
}

export function clashesIn(edits: Edit[], { sources }: Content): Problem[] {
  return edits.flatMap(({ file, clashes }) =>
    clashes.map((path) => {
      const schema = schemaFor(file);
      const parsed = schema && parseFile(file, sources.get(file) ?? "", schema);
      const theirs = valueAt(parsed?.data, path);
      const now = typeof theirs === "string" ? ` Er staat nu: "${theirs.slice(0, 200)}".` : "";
      const message = `Dit is intussen elders gewijzigd.${now} Als u opslaat, gaat die wijziging verloren.`;
      return { severity: "warning", file, ...parsed?.place(path), message };
    }),
  );
}
