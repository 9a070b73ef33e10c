import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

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

export type Scripts = Awaited<ReturnType<typeof buildScripts>>;

export async function buildScripts() {
  const [early, main, consent, notFound, serviceWorker] = await Promise.all([
    bundle("early"),
    bundle("main"),
    bundle("consent"),
    bundle("not-found"),
    bundle("service-worker"),
  ]);
  return { early, main, consent, notFound, serviceWorker };
}
