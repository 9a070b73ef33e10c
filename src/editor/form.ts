import { Document, isMap, isNode, type Node, parseDocument, type Scalar, visit } from "yaml";
import type { z } from "zod";
import { fieldOf, mapLeaves } from "../content/fields.ts";
import { harmful } from "../content/parse-file.ts";
import { readYaml } from "../content/yaml.ts";

/**
 * A file's values as the form shows them: as typed. Nothing, when the form would drop part of the file,
 * such as a misspelled key, the words after a #, or a list where a text belongs.
 */
export function toForm(text: string, schema: z.ZodType): object | undefined {
  const root = fieldOf(schema);
  const { data, errors, traps } = readYaml(text);
  if (errors.length || harmful(traps, root).length) return;
  const { data: parsed, error } = schema.safeParse(data);
  if (error?.issues.some(({ code }) => code === "unrecognized_keys" || code === "invalid_type")) return;

  return mapLeaves(root, data, (typed, { kind }, path) => {
    // "Live" and "true" must select their option.
    const chosen = kind === "choice" ? path.reduce((value, key) => Object(value)[key], parsed) : undefined;
    const value = String(chosen ?? typed ?? "").trim();
    // Sveltia shows a photo, and knows that it is in use, by this path only.
    return kind === "photo" && value ? value.replace(/^(?:.*[/\\])?/, "/images/") : value;
  }) as object;
}

/** The text of a file with the form's values. Each comment in `previous` goes above the field that held it. */
export function fromForm(values: object, schema: z.ZodType, previous: string): string {
  const data = mapLeaves(fieldOf(schema), values, (value) => String(value ?? ""));
  const document = new Document(data, { schema: "failsafe", customTags: ["null"] });
  const old = parseDocument(previous);
  const pairs = isMap<Scalar>(old.contents) ? old.contents.items : [];
  document.commentBefore = lines([old.commentBefore, old.contents?.commentBefore]);
  document.comment = lines([old.contents?.comment, old.comment]);
  for (const { key } of isMap<Scalar>(document.contents) ? document.contents.items : []) {
    const pair = pairs.find((each) => each.key.value === key.value);
    key.commentBefore = lines([pair?.key, pair?.value].filter(isNode).flatMap(commentsIn));
  }
  return document.toString({ lineWidth: 0, blockQuote: "literal" });
}

const lines = (comments: (string | null | undefined)[]) => comments.filter(Boolean).join("\n") || null;

function commentsIn(node: Node) {
  const comments: Node["comment"][] = [];
  visit(node, { Node: (_, { commentBefore, comment }) => void comments.push(commentBefore, comment) });
  return comments;
}
