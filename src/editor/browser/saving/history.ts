import type { Sources } from "../../../content/read-files.ts";
import { kept } from "../kept.ts";

/** A save made in this browser: each file that it changed, as it was and as it became. */
export type Save = { at: number; files: { file: string; before: string; after: string }[] };

export const history = kept<Save[]>("history");

const savesKept = 20;

/** A new entry has no earlier text, and is never deleted. */
export function remember(sources: Sources, texts: Sources) {
  const files = [...texts].flatMap(([file, after]) => {
    const before = sources.get(file);
    return before === undefined ? [] : { file, before, after };
  });
  if (files.length) history.set([{ at: Date.now(), files }, ...(history.get() ?? [])].slice(0, savesKept));
}
