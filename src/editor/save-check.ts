import { limits } from "../content/limits.ts";
import { type Problem, stopsBuild } from "../content/problems.ts";
import { readSite } from "../content/read-site.ts";

/**
 * Why `text` may not be saved as `file`: it has an error, or it would newly stop the build.
 * What was already wrong elsewhere does not count, so that a broken site can be mended one file at a time.
 * New warnings come along, for the owner to weigh.
 */
export function objections(sources: Map<string, string>, file: string, text: string): Problem[] {
  const before = readSite(sources);
  const after = readSite(new Map(sources).set(file, text));
  // Without the line and the position in a list, which move when something is added above.
  const identity = ({ file, field, message }: Problem) => [file, field?.replace(/ \d+/g, ""), message].join();
  const counts = (problem: Problem, live: boolean) => problem.severity === "warning" || stopsBuild(problem, live);
  const known = new Set(before.problems.filter((problem) => counts(problem, before.live)).map(identity));
  // An unreadable practice.yaml hides its status, and mending it is not going live.
  const wasLive = before.live || /^status: *["']?live/im.test(sources.get(file) ?? "");
  const problems = after.problems.filter((problem) => {
    if (problem.file === file && problem.severity === "error") return true;
    if (wasLive && !before.live) return false;
    return counts(problem, after.live) && !known.has(identity(problem));
  });

  // The build checks the next three on disk, where the browser cannot look.
  for (const { name, place } of after.photos) {
    if (place.file !== file || /\.(?:jpe?g|png|webp|avif)$/i.test(name)) continue;
    problems.push({ severity: "error", ...place, message: `"${name}" kan niet. Gebruik een JPEG, PNG of WebP.` });
  }
  if (new Blob([text]).size > limits.fileBytes) {
    const message = `Dit bestand wordt groter dan ${limits.fileBytes / 1000} kB. Maak het korter.`;
    problems.push({ severity: "error", file, message });
  }
  for (const [word] of text.matchAll(/\p{L}*\uFFFD[\p{L}\uFFFD]*/gu)) {
    problems.push({ severity: "error", file, message: `In "${word}" is een letter onleesbaar. Typ ze opnieuw.` });
  }
  return problems;
}
