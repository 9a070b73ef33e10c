import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import { assetFolder, generatedFiles } from "../content/paths.ts";
import { OwnerError } from "../content/problems.ts";
import { type Login, lftp, quote } from "./lftp.ts";

const { manifest, sitemap, version } = generatedFiles;

/** The server's list says what to remove, so it may name nothing outside its folder. */
const listedFiles = (list: string) =>
  list.split(/\r?\n/).filter((file) => file.split("/").every((part) => /^\.?\w[\w.-]*$/.test(part)));

const kindOf = (files: string[]) => (files.includes(sitemap) ? "de site" : "de editor");

/** Every folder on the way to these files, the outer ones first. */
const foldersOf = (files: string[]) =>
  [...new Set(files.flatMap((file) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index))))].sort();

/** Sends a built site or editor to a folder on a server. It removes only what an earlier upload put there. */
export function upload(folder: string, login: Login) {
  if (!existsSync(join(folder, manifest))) {
    throw new OwnerError(`In "${folder}" staat niets om op te laden. Bouw eerst de site of de editor.`);
  }
  const files = readFileSync(join(folder, manifest), "utf8").split("\n");
  const work = mkdtempSync(join(tmpdir(), "praktijksite-"));
  const run = (...commands: string[]) => lftp(login, work, commands);
  const put = (file: string, from = resolve(folder, file)) => `put ${quote(from)} -o ${quote(file)}`;
  try {
    const previous = previousUpload(run, login.url, kindOf(files));
    const gone = previous.filter((file) => !files.includes(file));
    writeFileSync(join(work, "both"), [...files, ...gone].join("\n"));
    // Assets go before the pages that use them, and the version only once all that it stands for is there.
    const rank = (file: string) => (file.startsWith(`${assetFolder}/`) ? 0 : file === version ? 2 : 1);
    run(
      // The list goes first and covers both uploads, so that an interrupted one can be repeated.
      put(manifest, "both"),
      ...foldersOf(files).map((name) => `mkdir -f ${quote(name)}`),
      ...files.toSorted((a, b) => rank(a) - rank(b)).map((file) => put(file)),
      ...gone.map((file) => `rm -f ${quote(file)}`),
      ...foldersOf(gone)
        .filter((name) => !foldersOf(files).includes(name))
        .toReversed()
        .map((name) => `rmdir -f ${quote(name)}`),
      put(manifest),
    );
  } finally {
    rmSync(work, { recursive: true });
  }
}

/** What the last upload put in the server's folder. Refuses a folder that holds something else. */
function previousUpload(run: (command: string) => string, url: string, kind: string): string[] {
  const present = run("cls -1a")
    .split("\n")
    .map((name) => posix.basename(name));
  if (!present.includes(manifest)) {
    if (!present.some((name) => /^(?:\.htaccess|index\.(?:html?|php))$/.test(name))) return [];
    throw new OwnerError(
      `In ${url} staat al een andere site. Bewaar een kopie, en haal index.html, index.php en .htaccess daar weg.`,
    );
  }
  const previous = listedFiles(run(`cat ${manifest}`));
  if (previous.length && kindOf(previous) !== kind) {
    throw new OwnerError(
      `In ${url} staat ${kindOf(previous)}, dus ${kind} kan daar niet komen. Geef UPLOAD_URL en EDITOR_UPLOAD_URL elk een eigen map. Klopt het adres toch? Bewaar dan een kopie van die map, en maak ze leeg.`,
    );
  }
  return previous;
}
