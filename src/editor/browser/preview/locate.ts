import type { PageContext } from "../../../components/site-context.ts";
import { type Field, fieldAt } from "../../../content/fields.ts";
import type { Path } from "../../../content/problems.ts";
import { photoName } from "../../../content/values/photo.ts";
import { nameOf } from "../forms/merge.ts";
import { valueAt } from "../forms/values.ts";

/** Finds a field on a page by what it says, so that the pages need no marks for the editor. */

/** Gives the places of a field on any page, best first. Nothing when the field is empty. */
export function locator(root: Field, values: unknown, path: Path, photoSource: PageContext["photoSource"]) {
  const name = fieldAt(root, path)?.kind === "photo" && photoName(String(valueAt(values, path) ?? ""));
  const photo = name && photoSource({ name, frame: "whole" });
  if (photo)
    return (body: HTMLElement): Element[] => [...body.querySelectorAll("img")].filter(({ src }) => src === photo.src);
  const clues = [...new Set(cluesTo(root, values, path))];
  if (clues.length) return (body: HTMLElement) => clues.flatMap((clue) => holdersOf(body, clue));
}

/** Without what the site adds or drops: marks, soft hyphens, spaces that do not break. */
const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]+/gu, "");

/** The longest stretch of a text's first line that stands on the page as typed. */
const stretchOf = (text: string) =>
  (text.split("\n")[0] ?? "")
    .replace(/^\d+\. /, "")
    .split(/\{[^}]*\}|\]\([^)]*\)/)
    .map(letters)
    .reduce((longest, each) => (each.length > longest.length ? each : longest));

/** What to look for, best first. A price, a date or a drawing is found by the name of its zone or closure. */
function cluesTo(root: Field, values: unknown, path: Path): string[] {
  const [field, value] = [fieldAt(root, path), valueAt(values, path)];
  if (field?.kind === "list" || field?.kind === "group") {
    const [first] = Object.keys(Object(value));
    return first ? cluesTo(root, values, [...path, first]) : [];
  }
  const inList = fieldAt(root, path.slice(0, -2))?.kind === "list";
  const item = inList ? valueAt(values, path.slice(0, -1)) : undefined;
  const others = [nameOf(item), ...Object.values(Object(item))];
  const own = field?.kind === "choice" || (inList && field?.kind === "value") ? [] : [value];
  return [...own, ...others].flatMap((text) => (typeof text === "string" && stretchOf(text)) || []);
}

/** The smallest elements that hold a clue: those with nothing else in them first, and those in `main`. */
function holdersOf(body: HTMLElement, clue: string): Element[] {
  const holds = (element: Element) => letters(element.textContent).includes(clue);
  const smallest = (element: Element): Element[] => {
    const inner = [...element.children].filter(holds);
    return inner.length ? inner.flatMap(smallest) : [element];
  };
  const rank = (element: Element) =>
    (letters(element.textContent) === clue ? 0 : 4) +
    (element.closest("main") ? 0 : 2) +
    (element.closest("a") ? 1 : 0);
  const found = holds(body) ? smallest(body) : [];
  return found.filter((element) => !element.closest("svg, dialog")).sort((a, b) => rank(a) - rank(b));
}
