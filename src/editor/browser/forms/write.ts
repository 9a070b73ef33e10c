import { type Document, isMap, isScalar, isSeq, type Node, parseDocument, type Scalar, stringify, visit } from "yaml";
import type { z } from "zod";
import { type Field, fieldOf, mapLeaves } from "../../../content/fields.ts";
import { cleanSource, yamlOptions } from "../../../content/yaml.ts";
import { nameOf } from "./merge.ts";
import { same, type Values, valuesOf } from "./values.ts";

const style = { lineWidth: 0, blockQuote: "literal" } as const;

/** The text of a file with new values. What did not change keeps its lines, its quotes and its comments. */
export function withValues(previous: string, values: Values, schema: z.ZodType): string {
  const root = fieldOf(schema);
  const old = valuesOf(previous, schema);
  if (same(old, values)) return previous;
  const source = old ? cleanSource(previous) : "";
  const document: Document = parseDocument(source, yamlOptions);
  // A change to one use of an anchor is not meant for the others.
  visit(document, { Alias: (_, alias) => alias.resolve(document)?.clone() as Node });
  const changed: Scalar[] = [];

  function update(field: Field, node: unknown, before: unknown, after: unknown): unknown {
    if (node && same(before, after)) return node;
    if (field.kind === "group") {
      const map = isMap(node) ? node : document.createNode({});
      const keys = Object.keys(field.fields);
      for (const [key, child] of Object.entries(field.fields)) {
        const [was, is] = [Object(before)[key], Object(after)[key]];
        // An absent key stays absent until it has something to say.
        if (same(is, before ? was : blankOf(child))) continue;
        if (!map.has(key)) {
          const at = map.items.findLastIndex((pair) => keys.indexOf(String(pair.key)) < keys.indexOf(key)) + 1;
          map.items.splice(at, 0, document.createPair(key, null));
        }
        map.set(key, update(child, map.get(key, true), was, is));
      }
      return map;
    }
    if (field.kind === "list") {
      const list = isSeq(node) ? node : document.createNode([]);
      const [olds, nodes] = [(before ?? []) as unknown[], list.items];
      const origins = originsOf(after as unknown[], olds);
      list.items = origins.map((from, at) => update(field.item, nodes[from], olds[from], Object(after)[at]));
      list.flow = false;
      return list;
    }
    const scalar = isScalar(node) ? node : document.createNode("");
    scalar.value = after;
    if (String(after).includes("\n") || !scalar.type?.startsWith("BLOCK")) scalar.type = undefined;
    changed.push(scalar);
    return scalar;
  }

  document.contents = update(root, document.contents, source && old, values) as Node;
  // Writing the document tidies a file that was laid out by hand, so first try to replace the values where they stand.
  const spliced = withScalars(source, changed);
  const text = same(valuesOf(spliced, schema), values) ? spliced : document.toString(style);
  return previous.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

const blankOf = (field: Field) => mapLeaves(field, undefined, () => "");

/** For each item, where it stood in the old list: found whole, by its name, or by its place. A new one gets -1. */
function originsOf(items: unknown[], olds: unknown[]): number[] {
  const origins = items.map(() => -1);
  const tests = [
    (at: number, from: number) => same(items[at], olds[from]),
    (at: number, from: number) => same(nameOf(items[at]), nameOf(olds[from])),
    (at: number, from: number) => at === from,
  ];
  for (const test of tests) {
    for (const at of items.keys()) {
      if (origins[at] === -1) origins[at] = olds.findIndex((_, from) => !origins.includes(from) && test(at, from));
    }
  }
  return origins;
}

function withScalars(source: string, scalars: Scalar[]): string {
  const onOneLine = scalars.filter(({ range, type, value }) => range && !type && !String(value).includes("\n"));
  return onOneLine
    .sort((a, b) => Number(b.range?.[0]) - Number(a.range?.[0]))
    .reduce((text, { range, value }) => {
      const [start = 0, end = 0] = range ?? [];
      return text.slice(0, start) + stringify(value, { ...yamlOptions, ...style }).trimEnd() + text.slice(end);
    }, source);
}
