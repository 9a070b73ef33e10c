import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { filesIn } from "../../content/disk/folder.ts";
import type { Files } from "../../generator/assets.ts";
import { inOurDutch } from "./dutch.ts";
import { libraries, patched } from "./patches.ts";

export const sveltiaScript = "sveltia/index.js";

/** Source maps, and what only fields for code and maps would load. */
const unused = /\.map$|shiki|marker-icon/;

/** Sveltia's own build with our patches. It is minified already, and bundling it again would take seconds. */
export function sveltiaFiles(hooksScript: string): Files {
  const entry = createRequire(import.meta.url).resolve("@sveltia/cms");
  const folder = dirname(entry);
  const texts = (language: string) => JSON.parse(readFileSync(join(folder, `../locales/${language}.json`), "utf8"));
  const files: Files = new Map();
  const add = (name: string, contents: string | Buffer) => files.set(`${dirname(sveltiaScript)}/${name}`, contents);

  for (const file of filesIn(folder)) if (!unused.test(file)) add(file, readFileSync(join(folder, file)));
  for (const [name, file] of Object.entries(libraries))
    add(`${name}.js`, readFileSync(createRequire(entry).resolve(file)));
  add("nl.js", `export default ${JSON.stringify(inOurDutch(texts("nl"), texts("en-US")))}`);
  return files.set(sveltiaScript, `import*as hooks from"../${hooksScript}";${patched(readFileSync(entry, "utf8"))}`);
}
