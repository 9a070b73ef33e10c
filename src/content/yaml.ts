import {
  type Document,
  type DocumentOptions,
  type ErrorCode,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type ParseOptions,
  parseDocument,
  type Scalar,
  type SchemaOptions,
  visit,
} from "yaml";
import type { Path } from "./problems.ts";

/** A place where YAML would drop or change what was typed. Some are harmless after a price or a choice. */
export type Trap = { path: Path; message: string; inProseOnly?: boolean };

export type YamlFile = {
  /** Absent when the syntax is broken. */
  data?: unknown;
  errors: { line?: number; message: string }[];
  traps: Trap[];
  lineOf: (path: Path) => number | undefined;
  /** The value of a top-level key. A one-word value is known even when the syntax is broken elsewhere. */
  topLevel: (key: string) => unknown;
};

export const quoteAdvice = 'Zet de hele tekst tussen aanhalingstekens: "zo".';

const syntaxMessages: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `Er staat een dubbelpunt in de tekst, of de volgende regel springt te ver in. ${quoteAdvice}`,
  TAB_AS_INDENT: "Deze regel springt in met een tab. Gebruik spaties.",
  MULTIPLE_DOCS: "Na --- begint een tweede document. Verwijder die regel.",
  BAD_DQ_ESCAPE: "Tussen dubbele aanhalingstekens heeft \\ een betekenis. Schrijf \\\\ of laat het teken weg.",
};

const unclosedQuoteMessage = `Deze tekst begint met een aanhalingsteken dat niet gesloten wordt. Hoort het bij de tekst? ${quoteAdvice}`;

const generalSyntaxMessage = `Deze regel is niet leesbaar. Kijk het inspringen, de aanhalingstekens en de spatie na de dubbelpunt na. Begint de tekst met een leesteken? ${quoteAdvice}`;

/** `column` is where the scalar's key or dash stands. */
function trapIn(node: Scalar, column: number, source: string): Omit<Trap, "path"> | undefined {
  const [start = 0, end = 0] = node.range ?? [];
  const plain = node.type === "PLAIN";
  const after = node.type?.startsWith("BLOCK") ? "" : source.slice(end, end + 200);
  const dropped = `Alles na # zou wegvallen. ${quoteAdvice} Commentaar hoort op een eigen regel.`;

  if (/^[ \t]*#[^\s#]/.test(after)) return { message: dropped };
  if (plain && /^[ \t]*#/.test(after)) return { message: dropped, inProseOnly: true };
  if (plain && new RegExp(`^ *\\n {${column},}#[^\\s#]`).test(after)) return { message: dropped, inProseOnly: true };
  if (plain && /\n *- /.test(source.slice(start, end))) {
    return { message: "De volgende regel met een streepje springt te ver in. Zet alle streepjes recht onder elkaar." };
  }
  if (node.tag || (node.anchor && !source.includes(`*${node.anchor}`))) {
    return { message: `Het eerste woord begint met & of ! en zou wegvallen. ${quoteAdvice}` };
  }
}

/** Pasted text has no-break spaces, which YAML takes for letters and a page cannot wrap, and marks of direction. */
export const cleanSource = (text: string) =>
  text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");

/** Every value is text, so that `1.250` and `0470…` stay as typed. `inspect` finds duplicate keys, in linear time. */
export const yamlOptions: ParseOptions & DocumentOptions & SchemaOptions = {
  schema: "failsafe",
  customTags: ["null"],
  stringKeys: true,
  uniqueKeys: false,
};

export function readYaml(text: string): YamlFile {
  const lineCounter = new LineCounter();
  const source = cleanSource(text);
  const document = parseDocument(source, { ...yamlOptions, lineCounter });
  const lines = new Map<string, number>();
  const traps: Trap[] = [];

  function inspect(node: unknown, path: Path, start: Node | null) {
    const { line, col } = lineCounter.linePos(start?.range?.[0] ?? 0);
    if (lines.has(path.join("."))) traps.push({ path, message: "Dit veld staat er twee keer. Verwijder er één." });
    lines.set(path.join("."), line);
    if (isMap<Scalar>(node)) for (const { key, value } of node.items) inspect(value, [...path, String(key)], key);
    if (isSeq<Node>(node)) {
      for (const [index, item] of node.items.entries()) inspect(item, [...path, index], item);
      if (node.flow && node.items.filter((item) => isScalar(item) && item.type === "PLAIN").length > 1) {
        traps.push({
          path,
          message: "Tussen [ en ] splitst elke komma de tekst. Zet elk onderdeel op een eigen regel.",
        });
      }
    }
    const trap = isScalar(node) && trapIn(node, start === node ? col - 1 : col, source);
    if (trap) traps.push({ path, ...trap });
  }

  const lineOf = (path: Path): number | undefined =>
    lines.get(path.join(".")) ?? (path.length > 1 ? lineOf(path.slice(0, -1)) : undefined);

  const broken = (line: number | undefined, message: string): YamlFile => ({
    errors: [{ line, message }],
    traps,
    lineOf,
    topLevel: (key) => new RegExp(`^${key}: *["']?(\\w+)`, "m").exec(source)?.[1],
  });

  // What follows the first syntax error is mostly its echo.
  const [error] = document.errors;
  if (error) {
    const quote = unclosedQuote(document, source, error.pos[0]);
    if (quote !== undefined) return broken(lineCounter.linePos(quote).line, unclosedQuoteMessage);
    return broken(error.linePos?.[0].line, syntaxMessages[error.code] ?? generalSyntaxMessage);
  }
  inspect(document.contents, [], document.contents);
  try {
    const data = document.toJS() ?? {};
    return { data, errors: [], traps, lineOf, topLevel: (key) => data[key] };
  } catch {
    const line = source.split("\n").findIndex((row) => /(?::|-) +\*/.test(row)) + 1 || undefined;
    return broken(line, `Een tekst die met * begint, is voor YAML een verwijzing. ${quoteAdvice}`);
  }
}

/** Where a quote opens that the parser misses only at the next quote, or at the end of the file. */
function unclosedQuote(document: Document, source: string, errorAt: number) {
  let opened: number | undefined;
  visit(document, {
    Scalar(_, { type, range }) {
      if (!type?.startsWith("QUOTE") || !range || range[0] >= errorAt) return;
      const typed = source.slice(range[0], range[1]);
      if (!typed.endsWith(typed.charAt(0)) || (range[1] >= errorAt && typed.includes("\n"))) opened ??= range[0];
    },
  });
  return opened;
}
