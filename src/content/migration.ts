import { Document, isMap, isSeq, type Node, parseDocument, visit, type YAMLMap } from "yaml";
import { withAnchors } from "./anchors.ts";
import { factsIn } from "./assemble.ts";
import { fieldOf } from "./fields.ts";
import { collections, entryFile, fixedFiles } from "./files.ts";
import { harmful } from "./parse-file.ts";
import { fillPlaceholders } from "./placeholders.ts";
import type { Problem } from "./problems.ts";
import { parseFiles, type Sources } from "./read-files.ts";
import { cleanSource, readYaml, yamlOptions } from "./yaml.ts";

/** Format 1 kept the articles in `pages/blog.yaml`, and knew the order of four treatments by their names. */

export const contentFormat = 2;

const usualOrder = ["spierontspanner", "filler", "skin-booster", "prp"];
const { practice, blog } = fixedFiles;

/** As typed, because a newer format may hold what this release cannot parse. */
export const formatOf = (sources: Sources) =>
  Number(/^\W?["']?format["']?: *["']?(\d+)/m.exec(sources.get(practice.file) ?? "")?.[1] ?? 1);

export type Migration = {
  /** The new and the changed files. Written in this order, an interrupted migration can be repeated. */
  changes: Map<string, string>;
  /** Why it cannot be done. With these, there are no changes. */
  problems: Problem[];
  /** Puts a problem of a migrated file where the owner finds it today. */
  relocate: (problem: Problem) => Problem[];
};

export function migrate(sources: Sources): Migration {
  const changes = new Map<string, string>();
  const unchanged = { changes, problems: [], relocate: (problem: Problem) => [problem] };
  if (formatOf(sources) !== 1 || !sources.has(practice.file)) return unchanged;

  const { articles, rest, problems, lineOf } = splitBlog(sources);
  for (const [file, text] of articles) {
    if (!sources.has(file)) changes.set(file, text);
    else if (cleanSource(sources.get(file) ?? "") !== text) {
      const message = `Dit artikel staat ook in ${blog.file}, met een andere inhoud. Verwijder het op één van beide plaatsen.`;
      problems.push({ severity: "error", file, message });
    }
  }
  if (problems.length) return { ...unchanged, changes: new Map(), problems };

  if (rest) changes.set(blog.file, rest);
  for (const [index, slug] of usualOrder.entries()) {
    const file = entryFile(collections.treatments, slug);
    const text = sources.get(file);
    if (text !== undefined) changes.set(file, withKey(text, "order", index + 1));
  }
  changes.set(practice.file, withKey(sources.get(practice.file) ?? "", "format", contentFormat));
  for (const [file, text] of changes) if (text === sources.get(file)) changes.delete(file);

  const positions = new Map([...articles.keys()].map((file, index) => [file, index]));
  function relocate(problem: Problem): Problem[] {
    const [index, { path = [] }] = [positions.get(problem.file), problem];
    if (index === undefined) return [rest && problem.file === blog.file ? { ...problem, line: lineOf(path) } : problem];
    // The blog reports the `reviewed` that its articles inherit.
    if (path[0] === "reviewed") return [];
    const [field, place] = [problem.field?.replace("(", `(articles ${index + 1} > `), ["articles", index, ...path]];
    return [{ ...problem, file: blog.file, field, path: place, line: lineOf(place) }];
  }
  return { changes, problems, relocate };
}

/** Adds a line at the end, so that every other line keeps its number and its bytes. */
function withKey(text: string, key: string, value: number) {
  const { data } = readYaml(text);
  if (!data || Object(data)[key]) return text;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const appended = `${text}${text.endsWith("\n") ? "" : newline}${key}: ${value}${newline}`;
  const reread = readYaml(appended);
  if (reread.data && !(key in Object(data)) && Object(reread.data)[key]) return appended;
  // The key is there but empty, or the file is indented, written as JSON or ends with "...".
  const document = parseDocument(cleanSource(text), yamlOptions);
  if (!isMap(document.contents)) return text;
  document.set(key, String(value));
  return document.toString({ lineWidth: 0 });
}

function splitBlog(sources: Sources) {
  const text = sources.get(blog.file) ?? "";
  const { data, errors, traps, lineOf } = readYaml(text);
  const [articles, problems] = [new Map<string, string>(), [] as Problem[]];
  const refuse = (line: number | undefined, message: string) =>
    problems.push({ severity: "error", file: blog.file, line, message });
  // What YAML would drop must be mended first, or it would be gone for good.
  const root = fieldOf(blog.schema);
  const oldRoot = {
    ...root,
    fields: { ...Object(root).fields, articles: { ...root, kind: "list", item: fieldOf(collections.articles.schema) } },
  };
  for (const { line, message } of errors) refuse(line, message);
  for (const { path, message } of harmful(traps, oldRoot)) refuse(lineOf(path), message);
  if (problems.length || !("articles" in Object(data))) return { articles, problems, lineOf };

  const document = parseDocument(cleanSource(text), yamlOptions);
  // An alias cannot reach into another file.
  visit(document, { Alias: (_, alias) => alias.resolve(document)?.clone() as Node });
  const list = document.get("articles", true);
  if (!isSeq<YAMLMap>(list) || !list.items.every((item) => isMap(item))) {
    refuse(lineOf(["articles"]), "Hier hoort een lijst van onderwerpen, elk met een title, een summary en tips.");
    return { articles, problems, lineOf };
  }

  // The released anchor came from the title as shown.
  const titles = list.items.map((item) => String(item.get("title") ?? ""));
  const facts = titles.join().includes("{") ? factsIn(parseFiles(sources)) : {};
  if (!facts) refuse(lineOf(["articles"]), "Verbeter eerst de fouten in de praktijkgegevens en de behandelingen.");
  const anchors = withAnchors(titles.map((title) => ({ title: fillPlaceholders(title, facts ?? {}) })));

  const key = isMap<Node>(document.contents)
    ? document.contents.items.find((pair) => String(pair.key) === "articles")?.key
    : undefined;
  for (const [index, item] of list.items.entries()) {
    const article = new Document(undefined, yamlOptions);
    article.contents = item;
    item.flow = item.spaceBefore = false;
    if (index === 0) article.commentBefore = comments(key?.commentBefore, key?.comment, list.commentBefore);
    if (index === list.items.length - 1) article.comment = comments(list.comment);
    item.set("order", String(index + 1));
    item.set("reviewed", Object(data).reviewed || "nee");
    // A file name holds 255 bytes.
    const slug = anchors[index]?.id.replace(/(?<=^.{240}).+/, `-${index + 1}`) ?? "";
    articles.set(entryFile(collections.articles, slug), article.toString({ lineWidth: 0 }));
  }
  document.delete("articles");
  return { articles, rest: document.toString({ lineWidth: 0 }), problems, lineOf };
}

const comments = (...all: (string | null | undefined)[]) => all.filter(Boolean).join("\n") || null;
