// Format 1 kept the articles in `pages/blog.yaml`, and knew the order of four treatments by their names.
import { isMap, parseDocument } from "yaml";
import { factsIn } from "../assemble.ts";
import { collections, entryFile, fixedFiles } from "../files.ts";
import { perFile } from "../per-file.ts";
import type { Problem } from "../problems.ts";
import { parseFiles, type Sources } from "../read-files.ts";
import { withAnchors } from "../text/anchors.ts";
import { fillPlaceholders } from "../text/placeholders.ts";
import { cleanSource, readYaml, yamlOptions } from "../yaml.ts";
import { contentFormat, formatOf } from "./format.ts";
import { type SplitBlog, splitBlog } from "./split-blog.ts";

const usualOrder = ["spierontspanner", "filler", "skin-booster", "prp"];
const { practice, blog } = fixedFiles;
const [lastSplit, lastKeyed] = [perFile<SplitBlog>(), perFile<string>()];

export type Migration = {
  /** The new and the changed files. Written in this order, an interrupted migration can be repeated. */
  changes: Map<string, string>;
  /** Why it cannot be done. With these, there are no changes. */
  problems: Problem[];
  /** Puts a problem of a migrated file where the owner finds it today. */
  relocate: (problem: Problem) => Problem[];
};

export function migrate(sources: Sources): Migration {
  const unchanged = (problems: Problem[]): Migration => ({ changes: new Map(), problems, relocate: (each) => [each] });
  if (formatOf(sources) !== 1 || !sources.has(practice.file)) return unchanged([]);

  const blogText = sources.get(blog.file) ?? "";
  const split = lastSplit(blog.file, blogText, () => splitBlog(blogText));
  const { articles, problems } = articleFiles(split, sources);
  if (problems.length) return unchanged(problems);

  const changes = new Map([...articles].filter(([file]) => !sources.has(file)));
  if (split.rest) changes.set(blog.file, split.rest);
  const addKey = (file: string, key: string, value: number) => {
    const text = sources.get(file);
    const keyed = text && lastKeyed(file, text, () => withKey(text, key, value));
    if (keyed && keyed !== text) changes.set(file, keyed);
  };
  for (const [index, slug] of usualOrder.entries()) addKey(entryFile(collections.treatments, slug), "order", index + 1);
  addKey(practice.file, "format", contentFormat);

  const positions = new Map([...articles.keys()].map((file, index) => [file, index]));
  function relocate(problem: Problem): Problem[] {
    const [index, { path = [] }] = [positions.get(problem.file), problem];
    if (index === undefined) return [problem.file === blog.file ? { ...problem, line: split.lineOf(path) } : problem];
    // The blog reports the `reviewed` that its articles inherit.
    if (path[0] === "reviewed") return [];
    const [field, place] = [problem.field?.replace("(", `(articles ${index + 1} > `), ["articles", index, ...path]];
    return [{ ...problem, file: blog.file, field, path: place, line: split.lineOf(place) }];
  }
  return { changes, problems, relocate };
}

/** Each article's file is named after its released anchor, which came from the title as shown. */
function articleFiles(split: SplitBlog, sources: Sources) {
  const error = (file: string, message: string, line?: number): Problem => ({ severity: "error", file, line, message });
  const problems = split.errors.map(({ line, message }) => error(blog.file, message, line));
  const facts = split.articles.some(({ title }) => title.includes("{")) ? factsIn(parseFiles(sources)) : {};
  if (!facts) problems.push(error(blog.file, "Verbeter eerst de fouten in de praktijkgegevens en de kennismaking."));

  const shown = split.articles.map(({ title, text }) => ({ title: fillPlaceholders(title, facts ?? {}), text }));
  const articles = new Map<string, string>();
  for (const [index, { id, text }] of withAnchors(shown).entries()) {
    // A file name holds 255 bytes.
    const file = entryFile(collections.articles, id.length > 220 ? `${id.slice(0, 220)}-${index + 1}` : id);
    articles.set(file, text);
    if (cleanSource(sources.get(file) ?? text) === text) continue;
    problems.push(
      error(file, `Dit artikel staat ook in ${blog.file}, met een andere inhoud. Verwijder het op één plaats.`),
    );
  }
  return { articles, problems };
}

/** Adds a line at the end, so that every other line keeps its number and its bytes. */
function withKey(text: string, key: string, value: number) {
  const { data, topLevel } = readYaml(text);
  // An order that she gave stays; `format: 1` does not.
  if (!data || (key === "order" && topLevel(key))) return text;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const appended = `${text}${text.endsWith("\n") ? "" : newline}${key}: ${value}${newline}`;
  if (!(key in Object(data)) && Object(readYaml(appended).data)[key]) return appended;
  // The key is there already, or the file is indented, written as JSON or ends with "...".
  const document = parseDocument(cleanSource(text), yamlOptions);
  if (!isMap(document.contents)) return text;
  document.set(key, String(value));
  return document.toString({ lineWidth: 0 });
}
