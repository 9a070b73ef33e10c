import {
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
} from "yaml";
import type { Path } from "./fields.ts";

/** A place where YAML would drop or change what was typed. */
export type Trap = { path: Path; kind: "comment" | "prefix" };

export type YamlFile = {
  /** Absent when the syntax is broken. */
  data?: unknown;
  errors: { line?: number; message: string }[];
  traps: Trap[];
  lineOf: (path: Path) => number | undefined;
};

export const quoteAdvice = 'Zet de hele tekst tussen aanhalingstekens: "zo".';

const syntaxMessages: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `Er staat een dubbelpunt in de tekst, of de volgende regel springt te ver in. ${quoteAdvice}`,
  DUPLICATE_KEY: "Dit veld staat er twee keer. Verwijder er één.",
  TAB_AS_INDENT: "Deze regel springt in met een tab. Gebruik spaties.",
  MULTIPLE_DOCS: "Na --- begint een tweede document. Verwijder die regel.",
  BAD_DQ_ESCAPE: "Tussen dubbele aanhalingstekens heeft \\ een betekenis. Schrijf \\\\ of laat het teken weg.",
};

const generalSyntaxMessage = `Deze regel is niet leesbaar. Kijk het inspringen, de aanhalingstekens en de spatie na de dubbelpunt na. Begint de tekst met een leesteken? ${quoteAdvice}`;

/** Reads every value as text, so that `1.250` and `0470…` stay as typed. */
export function readYaml(text: string): YamlFile {
  const lineCounter = new LineCounter();
  // Text pasted from a web page has no-break spaces, which YAML takes for letters and a page cannot wrap.
  const source = text.normalize().replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const document = parseDocument(source, { schema: "failsafe", customTags: ["null"], stringKeys: true, lineCounter });
  const lines = new Map<string, number>();
  const traps: Trap[] = [];

  function inspect(node: unknown, path: Path, start: Node | Scalar | null) {
    if (start?.range) lines.set(path.join("."), lineCounter.linePos(start.range[0]).line);
    if (isMap<Scalar>(node)) for (const { key, value } of node.items) inspect(value, [...path, String(key)], key);
    if (isSeq<Node>(node)) for (const [index, item] of node.items.entries()) inspect(item, [...path, index], item);
    if (!isScalar(node)) return;
    const [, end = 0] = node.range ?? [];
    if (node.type === "PLAIN" && /^[ \t]*#/.test(source.slice(end, end + 80))) traps.push({ path, kind: "comment" });
    if (node.tag || (node.anchor && !source.includes(`*${node.anchor}`))) traps.push({ path, kind: "prefix" });
  }

  const lineOf = (path: Path): number | undefined =>
    lines.get(path.join(".")) ?? (path.length ? lineOf(path.slice(0, -1)) : undefined);

  // What follows the first syntax error is mostly its echo.
  const [error] = document.errors;
  if (error) {
    const message = syntaxMessages[error.code] ?? generalSyntaxMessage;
    return { errors: [{ line: error.linePos?.[0].line, message }], traps, lineOf };
  }
  inspect(document.contents, [], isNode(document.contents) ? document.contents : null);
  try {
    return { data: document.toJS() ?? {}, errors: [], traps, lineOf };
  } catch {
    const message = `Een tekst die met * begint, is voor YAML een verwijzing. ${quoteAdvice}`;
    const line = source.split("\n").findIndex((row) => /(?::|-) +\*/.test(row)) + 1 || undefined;
    return { errors: [{ line, message }], traps, lineOf };
  }
}
