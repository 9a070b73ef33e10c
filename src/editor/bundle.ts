import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import type { Files } from "../generator/assets.ts";
import { dutch } from "./dutch.ts";

/** Sveltia loads these on demand, for fields that this editor does not have: code, maps, rich text and SVG. */
const unused = /^(?:@shikijs\/|leaflet|terra-draw|turndown|svgo)|\/chunks\/(?:shiki|react-dom)/;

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
    handler: (path) => JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...dutch }),
  },
};

/** Sveltia brings its own fonts, but its component library still names the same ones on a CDN. */
const withoutCdnFonts: Plugin = {
  name: "without-cdn-fonts",
  transform: {
    filter: { id: /@sveltia\/cms\/npm\/index\.js$/ },
    handler: (code) => ({ code: code.replace(/@font-face \{[^}]*url\(https:[^}]*\}/g, ""), map: null }),
  },
};

/** The editor's page with its scripts, fonts and image decoders: nothing comes from another server. */
export async function bundle({ minify }: { minify: boolean }): Promise<Files> {
  const result = await build({
    root: fileURLToPath(new URL(".", import.meta.url)),
    base: "./",
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "error",
    plugins: [dutchOnly, withoutCdnFonts],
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
  return new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
}
