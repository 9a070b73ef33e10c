import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import type { Files } from "../../generator/assets.ts";
import { sveltiaFiles, sveltiaScript } from "./sveltia.ts";

const inBrowserFolder = (file: string) => fileURLToPath(new URL(`../browser/${file}`, import.meta.url));

/** The editor's page with its scripts, fonts and image decoders: nothing comes from another server. */
export async function bundle({ minify }: { minify: boolean }): Promise<Files> {
  const building = build({
    root: inBrowserFolder(""),
    base: "./",
    configFile: false,
    envDir: false,
    publicDir: false,
    resolve: { preserveSymlinks: true },
    logLevel: "error",
    oxc: { jsx: { runtime: "automatic", development: false } },
    build: {
      write: false,
      minify,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { page: inBrowserFolder("index.html"), hooks: inBrowserFolder("hooks.ts") },
        preserveEntrySignatures: "exports-only",
        external: "@sveltia/cms",
        output: { entryFileNames: "[name].js", paths: { "@sveltia/cms": `./${sveltiaScript}` } },
      },
    },
  });
  // Patched while the bundler works on its own threads.
  const sveltia = sveltiaFiles("hooks.js");
  const { output } = (await building) as Rolldown.RolldownOutput;
  const own = output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source] as const);
  return new Map([...own, ...sveltia]);
}
