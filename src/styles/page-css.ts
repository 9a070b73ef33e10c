import base from "./base.css?raw";
import print from "./print.css?raw";
import shared from "./shared.css?raw";
import tokens from "./tokens.css?raw";

/** A page's whole CSS, in the order of the cascade. */
export function pageCss(sheets: Iterable<{ css: string; rank: number }>): string {
  const components = [...sheets].sort((a, b) => a.rank - b.rank).map(({ css }) => css);
  return [tokens, base, shared, ...components, print].join("\n");
}
