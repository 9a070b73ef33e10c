import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { attributeOf, type Mark } from "../browser/marks.ts";
import { remembered } from "./assets.ts";

// As imports, so that the dev server forgets the bundles when their source changes.
void import.meta.glob("../browser/*.ts", { query: "?raw", eager: true });

const browserFolder = fileURLToPath(new URL("../browser/", import.meta.url));

async function bundle(name: string): Promise<string> {
  const result = await build({
    root: browserFolder,
    configFile: false,
    envDir: false,
    publicDir: false,
    resolve: { preserveSymlinks: true },
    logLevel: "warn",
    build: {
      write: false,
      target: ["safari15.4", "chrome111", "firefox121"],
      modulePreload: false,
      rolldownOptions: {
        input: `${browserFolder}${name}.ts`,
        output: { format: "iife" },
      },
    },
  });
  return (result as Rolldown.RolldownOutput).output[0].code.trim();
}

const entries = [
  "early",
  "dated",
  "dialogs",
  "main",
  "late",
  "map",
  "print-sheet",
  "consent",
  "not-found",
  "service-worker",
] as const;

export type Scripts = Record<(typeof entries)[number], string>;

export const buildScripts = remembered(async () => {
  const bundles = await Promise.all(entries.map(async (name) => [name, await bundle(name)]));
  return Object.fromEntries(bundles) as Scripts;
});

/**
 * `main` waits for the first paint, unless the address links to a part of the page. `late` waits for the load.
 * The load can come before the paint, and then runs both: a loaded page is always complete.
 */
const scheduled = (main: string, late: string) =>
  `{let ran,run=()=>{if(!ran){ran=1;${main}}};` +
  `addEventListener("load",()=>{run();${late}});` +
  "location.hash?run():requestAnimationFrame(()=>setTimeout(run))}";

/** A page gets only the behaviours that its body calls for. */
export function scriptsFor(body: string, scripts: Scripts) {
  const where = (mark: Mark, name: keyof Scripts) => (body.includes(attributeOf(mark)) ? scripts[name] : "");
  const main = scripts.main + where("map-url", "map") + where("print-sheet", "print-sheet");
  const late = scripts.late + where("analytics-id", "consent");
  return {
    early: scripts.early + where("until", "dated") + where("entry", "dialogs"),
    main: scheduled(main, late),
  };
}
