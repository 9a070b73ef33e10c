import { createHash } from "node:crypto";
import { assetFolder } from "../content/paths.ts";

/** The built site: file name to contents. */
export type Files = Map<string, string | Uint8Array>;

/** A name that changes with the contents, so that browsers may keep the file for good. */
export function assetName(name: string, extension: string, contents: Uint8Array): string {
  return `${assetFolder}/${name}-${createHash("sha256").update(contents).digest("hex").slice(0, 8)}.${extension}`;
}

/** Keeps the result of slow work for the dev server's next rebuild. */
export function remembered<Args extends unknown[], Result>(work: (...args: Args) => Result) {
  const results = new Map<string, Result>();
  return (...args: Args) => {
    const key = JSON.stringify(args);
    if (!results.has(key)) results.set(key, work(...args));
    return results.get(key) as Result;
  };
}
