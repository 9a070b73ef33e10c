import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { launch } from "./browser.ts";
import { editor } from "./editor.ts";
import { firstDialog } from "./first-dialog.ts";
import { firstLoad } from "./first-load.ts";
import { lighthouseScores } from "./lighthouse.ts";
import { nextPage } from "./next-page.ts";
import { serveSites } from "./sites.ts";
import { tooling } from "./tooling.ts";

const parts = {
  pages: [firstLoad, firstDialog, nextPage],
  lighthouse: [lighthouseScores],
  tooling: [tooling],
  editor: [editor],
};
const usage = `Usage: npm run bench -- [--runs 5] [--only ${Object.keys(parts).join("|")}] [built-site-folder ...]`;

export async function main(args) {
  const options = { runs: { type: "string", default: "5" }, only: { type: "string" } };
  const { values, positionals: folders } = parseArgs({ args, options, allowPositionals: true });
  const runs = Number(values.runs);
  const measurements = values.only ? parts[values.only] : Object.values(parts).flat();
  if (!measurements || !Number.isInteger(runs) || runs < 1) throw new Error(usage);

  const sites = await serveSites(folders);
  const browser = await launch();
  try {
    const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
    console.log(`${machine}; Node ${process.version}; ${await browser.version()}. Medians of ${runs}; 1 KB is 1000 B.`);
    for (const measure of measurements) await measure({ browser, runs, ...sites });
  } finally {
    await browser.close();
    sites.close();
  }
}
