import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesIn } from "../content/disk/folder.ts";
import type { Problem } from "../content/problems.ts";
import { firstRelease } from "./first-release.ts";
import { writeWhole } from "./write-whole.ts";

export const packageFolder = fileURLToPath(new URL("../..", import.meta.url));

/** Holds the fingerprint of each file as `init` last wrote it, which tells her changes from ours. */
const recordFile = ".praktijksite-starter";
const uploadScript = ".github/opladen.sh";

/** The files that a practice has beside its content, by their path in its folder. */
function starterFiles() {
  const read = (folder: string) => (file: string) => readFileSync(join(packageFolder, folder, file));
  const guide = filesIn(join(packageFolder, "docs")).filter((file) =>
    /^(?:handleiding\.md|installatie\.md|images\/editor-)/.test(file),
  );
  return new Map([
    // npm leaves a .gitignore out of a package, so the starter's files have "dot-" for their dot.
    ...filesIn(join(packageFolder, "starter")).map(
      (file) => [file.replace(/^dot-/, "."), read("starter")(file)] as const,
    ),
    // A copy in her repository, where the git service shows it with its pictures.
    ...guide.map((file) => [`handleiding/${file}`, read("docs")(file)] as const),
  ]);
}

/** Git on Windows changes the line endings, which is no change of hers. */
const fingerprint = (contents: Buffer) =>
  createHash("sha256").update(contents.toString("latin1").replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);

function readRecord(folder: string): Record<string, string> {
  const path = join(folder, recordFile);
  if (!existsSync(path)) return existsSync(join(folder, uploadScript)) ? firstRelease : {};
  const lines = readFileSync(path, "utf8").matchAll(/^(\w{16}) (.+)$/gm);
  return Object.fromEntries([...lines].map(([, hash, file]) => [file, hash]));
}

/** Each file of this release or an earlier one, with its fingerprint as given to her, as it is now, and as we ship it. */
function compare(folder: string) {
  const [record, starter] = [readRecord(folder), starterFiles()];
  const inGuide = Object.keys(record).filter((file) => /^handleiding\/(?:images\/)?[\w-]+\.\w+$/.test(file));
  return [...new Set([...starter.keys(), ...inGuide])].map((file) => {
    const [path, contents, given] = [join(folder, file), starter.get(file), record[file]];
    const hers = existsSync(path) ? fingerprint(readFileSync(path)) : undefined;
    const ours = contents && fingerprint(contents);
    return {
      file,
      path,
      contents,
      given,
      hers,
      ours,
      changed: !!hers && ![ours, given, firstRelease[file]].includes(hers),
    };
  });
}

/** Adds, replaces or removes every starter file that she has not changed, and names them. */
export function refreshStarter(folder: string): string[] {
  const files = compare(folder);
  const stale = files.filter(({ changed, hers, ours }) => !changed && hers !== ours);
  for (const { path, contents } of stale) contents ? writeWhole(path, contents) : rmSync(path);
  const record = files.flatMap(({ file, changed, given, ours }) =>
    ours ? `${changed ? (given ?? ours) : ours} ${file}\n` : [],
  );
  writeWhole(join(folder, recordFile), record.join(""));
  return stale.map(({ file }) => file);
}

/** A file that she changed is outdated only when ours has changed too. */
export function outdatedStarter(folder: string): Problem[] {
  return compare(folder)
    .filter(
      ({ changed, given, hers, ours }) => ours && hers && hers !== ours && (!changed || (given && given !== ours)),
    )
    .map(({ file, changed, given }) => {
      const skipsSubfolders = file === uploadScript && given === firstRelease[file];
      const message = [
        "Dit bestand is van een vorige versie.",
        skipsSubfolders && "Die versie laadt op klassieke hosting de pagina's van behandelingen en artikels niet op.",
        changed && "Omdat u het wijzigde, wordt het niet vanzelf vervangen: zet het buiten deze map.",
        "Typ: npx --no praktijksite init",
      ];
      return { severity: "warning", file, message: message.filter(Boolean).join(" ") };
    });
}
