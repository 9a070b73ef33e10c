import { createContext, use } from "react";

export type Sheet = { css: string; rank: number };

/** Collects the sheets of the components that a page renders. */
export const UsedSheets = createContext(new Set<Sheet>());

let declared = 0;

/**
 * Gives the hook with which a component brings its CSS to a page. Sheets keep the order in which their modules ran,
 * so a component's sheet comes after those of all that it imports, and can adjust them.
 */
export function stylesheet(css: string): () => void {
  const sheet = { css, rank: declared++ };
  return () => void use(UsedSheets).add(sheet);
}
