import { generatedFiles } from "../content/paths.ts";
import type { Files } from "../generator/assets.ts";

/** The rules of `_headers`: a path on a line of its own, and its headers indented below it. */
export function readHeaders(files: Files) {
  return String(files.get(generatedFiles.headers) ?? "")
    .split(/\n(?=\S)/)
    .map((rule) => {
      const [path = "", ...lines] = rule.trim().split(/\n\s+/);
      return { path, headers: lines.map((line) => line.split(/: (.*)/, 2) as [string, string]) };
    });
}

/** The lines of `_redirects` that redirect. As on Cloudflare, a source matches only as it is spelled. */
export function readRedirects(files: Files) {
  return String(files.get(generatedFiles.redirects) ?? "")
    .split("\n")
    .map((line) => line.split(" "))
    .flatMap(([from, to = "", status]) => (status?.startsWith("3") ? { from, to, status: Number(status) } : []));
}
