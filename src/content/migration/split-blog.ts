import { Document, isMap, isSeq, type Node, parseDocument, visit, type YAMLMap } from "yaml";
import { fieldOf, group, list } from "../fields.ts";
import { collections, fixedFiles } from "../files.ts";
import { harmful } from "../parse-file.ts";
import { cleanSource, readYaml, type YamlFile, yamlOptions } from "../yaml.ts";

export type SplitBlog = Pick<YamlFile, "errors" | "lineOf"> & {
  /** The text of each article's own file. */
  articles: { title: string; text: string }[];
  /** The blog without them. Absent when it has none. */
  rest?: string;
};

const oldArticles = fieldOf(group("Blog", { articles: list("Onderwerpen", collections.articles.schema) }));

const comments = (...all: (string | null | undefined)[]) => all.filter(Boolean).join("\n") || null;

/** Takes the articles out of a format 1 `pages/blog.yaml`, each with its comments, its place and the blog's review. */
export function splitBlog(text: string): SplitBlog {
  const { data, traps, lineOf, ...read } = readYaml(text);
  // What YAML would drop must be mended first, or it would be gone for good.
  const dropped = harmful(harmful(traps, oldArticles), fieldOf(fixedFiles.blog.schema));
  const errors = [...read.errors, ...dropped.map(({ path, message }) => ({ line: lineOf(path), message }))];
  if (errors.length || !("articles" in Object(data))) return { articles: [], errors, lineOf };

  const document = parseDocument<YAMLMap<Node>>(cleanSource(text), yamlOptions);
  // An alias cannot reach into another file.
  visit(document, { Alias: (_, alias) => alias.resolve(document)?.clone() as Node });
  const { key, value: items } = document.contents?.items.find((pair) => String(pair.key) === "articles") ?? {};
  if (!isSeq<YAMLMap>(items) || !items.items.every(isMap)) {
    const message = "Hier hoort een lijst van onderwerpen, elk met een title, een summary en tips.";
    return { articles: [], errors: [{ line: lineOf(["articles"]), message }], lineOf };
  }

  const articles = items.items.map((item, index) => {
    const article = new Document(undefined, yamlOptions);
    article.contents = Object.assign(item, { flow: false, spaceBefore: false });
    if (index === 0) article.commentBefore = comments(key?.commentBefore, key?.comment, items.commentBefore);
    if (index === items.items.length - 1) article.comment = comments(items.comment);
    item.set("order", String(index + 1));
    item.set("reviewed", Object(data).reviewed || "nee");
    return { title: String(item.get("title") ?? ""), text: article.toString({ lineWidth: 0 }) };
  });
  document.delete("articles");
  return { articles, rest: document.toString({ lineWidth: 0 }), errors, lineOf };
}
