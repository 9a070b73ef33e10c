import { schemaFor } from "./files.ts";
import { isDraftFile, type Sources } from "./read-files.ts";
import { cleanSource } from "./yaml.ts";

/** The same in Node and in the editor, on any system's line endings. A draft leaves no trace in it. */
export async function fingerprint(sources: Sources): Promise<string> {
  const published = [...sources.keys()].filter((file) => schemaFor(file) && !isDraftFile(file, sources)).sort();
  const texts = published.map((file) => [file, cleanSource(sources.get(file) ?? "").trim()]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(texts)));
  return new DataView(digest).getBigUint64(0).toString(36);
}

/** What a site says about itself, so that the online editor can tell whether a save has arrived. */
export type Version = { content: string };
