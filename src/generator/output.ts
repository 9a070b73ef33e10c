import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { filesIn, isLitter } from "../content/disk/folder.ts";
import { generatedFiles } from "../content/paths.ts";
import { OwnerError } from "../content/problems.ts";
import type { Files } from "./assets.ts";

const { manifest, assetsIgnore } = generatedFiles;

/** Adds the list of the build's files, which are the only ones that a next build or upload may remove. */
function withManifest(files: Files): Files {
  // Cloudflare would publish the files whose name starts with a dot.
  const all = new Map(files).set(assetsIgnore, ".*\n");
  return all.set(manifest, [...all.keys()].sort().join("\n"));
}

function refuseForeignFiles(folder: string) {
  const path = join(folder, manifest);
  const ours = new Set(existsSync(path) ? [manifest, ...readFileSync(path, "utf8").split("\n")] : []);
  const foreign = filesIn(folder).filter((file) => !ours.has(file) && !isLitter(file));
  if (foreign.length) {
    throw new OwnerError(
      `In "${folder}" staan bestanden die niet van deze site zijn, zoals "${foreign[0]}". Er is niets gewijzigd. Verplaats ze, of kies met --out een lege map.`,
    );
  }
}

const workNames = { fresh: "nieuw", previous: "vorige", ignore: ".gitignore" };

/** A new folder beside the output. The one that a killed build left is cleared. */
function workFolder(folder: string) {
  const [parent, prefix] = [dirname(folder), `.${basename(folder)}-`];
  for (const entry of readdirSync(parent, { withFileTypes: true })) {
    const path = join(parent, entry.name);
    // mkdtemp adds six characters.
    if (!entry.isDirectory() || entry.name.slice(0, -6) !== prefix) continue;
    const isOurs = readdirSync(path).every((name) => Object.values(workNames).includes(name) || isLitter(name));
    if (isOurs) rmSync(path, { recursive: true });
  }
  return mkdtempSync(join(parent, prefix));
}

const stop = () => process.exit(1);

/** Writes beside the folder and then swaps, so that a failed build leaves the previous one whole. */
export function writeOutput(files: Files, out: string) {
  mkdirSync(out, { recursive: true });
  const folder = realpathSync(resolve(out));
  if (folder === process.cwd())
    throw new OwnerError("De site kan niet in de huidige map komen. Kies er een met --out.");
  refuseForeignFiles(folder);

  // With a listener, Ctrl+C waits until this synchronous function has returned.
  for (const signal of ["SIGINT", "SIGTERM"]) process.off(signal, stop).once(signal, stop);
  const work = workFolder(folder);
  const [fresh, previous] = [join(work, workNames.fresh), join(work, workNames.previous)];
  try {
    writeFileSync(join(work, workNames.ignore), "*\n");
    for (const [file, contents] of withManifest(files)) {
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
