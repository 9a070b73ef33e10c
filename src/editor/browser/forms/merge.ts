import type { Field } from "../../../content/fields.ts";
import type { Path } from "../../../content/problems.ts";
import { same, type Values } from "./values.ts";

type Versions = Record<"opened" | "hers" | "stored", unknown>;

/** Her changes on top of those made elsewhere. Where both changed one field, hers wins and `clashes` names it. */
export function merge(root: Field, versions: Versions): { values: Values; clashes: Path[] } {
  const clashes: Path[] = [];

  function visit(field: Field, { opened, hers, stored }: Versions, path: Path): unknown {
    if (same(hers, opened)) return stored;
    if (same(stored, opened) || same(stored, hers)) return hers;
    const inside = (child: Field, key: string | number) =>
      visit(child, { opened: Object(opened)[key], hers: Object(hers)[key], stored: Object(stored)[key] }, [
        ...path,
        key,
      ]);
    if (field.kind === "group") {
      return Object.fromEntries(Object.entries(field.fields).map(([key, child]) => [key, inside(child, key)]));
    }
    // Only while both lists have the same items in the same order, or a price could land on another zone.
    if (field.kind === "list" && same(namesIn(hers), namesIn(opened)) && same(namesIn(stored), namesIn(opened))) {
      return namesIn(opened).map((_, index) => inside(field.item, index));
    }
    clashes.push(path);
    return hers;
  }

  return { values: visit(root, versions, []) as Values, clashes };
}

/** An item goes by its first field. */
export const nameOf = (item: unknown) => (typeof item === "string" ? item : Object.values(Object(item))[0]);

const namesIn = (list: unknown) => (list as unknown[]).map(nameOf);
