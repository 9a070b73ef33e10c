import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { filesIn } from "../content/folder.ts";
import { OwnerError } from "../content/problems.ts";
import type { Files } from "./assets.ts";

/** Lists the files of the last build, which are the only ones that a next build may remove. */
const manifest = ".praktijksite";

function refuseForeignFiles(folder: string) {
  const path = join(folder, manifest);
  const ours = new Set(existsSync(path) ? [manifest, ...readFileSync(path, "utf8").split("\n")] : []);
  const foreign = filesIn(folder).filter(
    (file) => !ours.has(file) && !/^(\.DS_Store|Thumbs\.db)$/.test(basename(file)),
  );
  if (foreign.length) {
    throw new OwnerError(
      `In "${folder}" staan bestanden die niet van deze site zijn, zoals "${foreign[0]}". Er is niets gewijzigd. Verplaats ze, of kies met --out een lege map.`,
    );
  }
}

/** Writes beside the folder and then swaps, so that a failed build leaves the previous one whole. */
export function writeOutput(files: Files, out: string) {
  mkdirSync(out, { recursive: true });
  const folder = realpathSync(resolve(out));
  if (folder === process.cwd())
    throw new OwnerError("De site kan niet in de huidige map komen. Kies er een met --out.");
  refuseForeignFiles(folder);

  // With a listener, Ctrl+C waits until this synchronous function has returned.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  const work = mkdtempSync(join(dirname(folder), `.${basename(folder)}-`));
  const [fresh, previous] = [join(work, "nieuw"), join(work, "vorige")];
  try {
    for (const [file, contents] of [...files, [manifest, [...files.keys()].sort().join("\n")] as const]) {
      mkdirSync(dirname(join(fresh, file)), { recursive: true });
      writeFileSync(join(fresh, file), contents);
    }
    chmodSync(fresh, statSync(folder).mode);
    renameSync(folder, previous);
    renameSync(fresh, folder);
  } finally {
    if (!existsSync(folder)) renameSync(previous, folder);
    rmSync(work, { recursive: true });
  }
}
