/** The `data-` attributes with which a component tells a script where to work, and with what. */
export type Mark =
  | "entry"
  | "close"
  | "from"
  | "until"
  | "year"
  | "today"
  | "print-sheet"
  | "map-words"
  | "map-url"
  | "map-title"
  | "consent-change"
  | "analytics-id"
  | "page-url"
  | "page-title"
  | "policy"
  | "prefetch"
  | "base";

export const attributeOf = (name: Mark) => `data-${name}`;

export const mark = (name: Mark, value: string | number = "") => ({ [attributeOf(name)]: value });

export const allMarked = <Found extends HTMLElement>(name: Mark, within: ParentNode = document) => [
  ...within.querySelectorAll<Found>(`[${attributeOf(name)}]`),
];

export const markOf = (element: Element, name: Mark) => element.getAttribute(attributeOf(name)) ?? "";
