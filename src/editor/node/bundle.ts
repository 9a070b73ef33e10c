import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import type { Files } from "../../generator/assets.ts";
import { inOurDutch } from "./dutch.ts";
import { patched } from "./patches.ts";

const inBrowserFolder = (file: string) => fileURLToPath(new URL(`../browser/${file}`, import.meta.url));

/** Sveltia loads these on demand, for fields that this editor does not have: code, maps and translations. */
const unused = /^(?:@shikijs\/|leaflet|terra-draw|turndown|svgo)|\/chunks\/shiki/;

const dutchOnly: Plugin = {
  name: "dutch-only",
  enforce: "pre",
  resolveId: {
    filter: { id: /^\.\.\/locales\/(?!nl\.)[\w-]+\.json$/ },
    handler(_, importer) {
      return this.resolve("../locales/nl.json", importer);
    },
  },
  load: {
    filter: { id: /\/locales\/nl\.json$/ },
    handler(path) {
      const read = (file: string) => JSON.parse(readFileSync(file, "utf8"));
      return JSON.stringify(inOurDutch(read(path), read(path.replace(/nl\.json$/, "en-US.json"))));
    },
  },
};

const withPatches: Plugin = {
  name: "with-patches",
  load: {
    filter: { id: /@sveltia\/cms\/npm\/index\.js$/ },
    handler: (path) =>
      `import * as hooks from ${JSON.stringify(inBrowserFolder("hooks.ts"))};${patched(readFileSync(path, "utf8"))}`,
  },
};

/** The editor's page with its scripts, fonts and image decoders: nothing comes from another server. */
export async function bundle({ minify }: { minify: boolean }): Promise<Files> {
  const result = await build({
    root: inBrowserFolder(""),
    base: "./",
    configFile: false,
    envDir: false,
    publicDir: false,
    resolve: { preserveSymlinks: true },
    logLevel: "error",
    plugins: [dutchOnly, withPatches],
    oxc: { jsx: { runtime: "automatic", development: false } },
    build: {
      write: false,
      minify,
      modulePreload: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // Sveltia's own files have a hash in their name already, and its HEIC worker finds its decoder by that name.
      rolldownOptions: { external: unused, output: { assetFileNames: "assets/[name][extname]" } },
    },
  });
  const { output } = result as Rolldown.RolldownOutput;
  const files: Files = new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
  const holds = (part: string) => output.some((file) => file.type === "chunk" && file.moduleIds.join().includes(part));
  if (!holds("hooks.ts") || !holds("nl.json")) throw new Error("Sveltia has moved the files that the bundle patches");
  return files;
}
