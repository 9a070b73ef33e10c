import { spawnSync } from "node:child_process";
import { constants, copyFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesIn } from "./content/folder.ts";

const packageFolder = fileURLToPath(new URL("..", import.meta.url));

/** Starts a practice's folder with the sample content, the hosts' settings and the guide. It overwrites nothing. */
export function init(folder: string) {
  // A sample treatment that she has removed does not come back.
  const hasTreatments = existsSync(join(folder, "content/treatments"));
  const samples = filesIn(join(packageFolder, "content")).filter(
    (file) => !(hasTreatments && file.startsWith("treatments/")),
  );
  const copies = [
    ...samples.map((file) => [`content/${file}`, `content/${file}`] as const),
    // npm leaves a .gitignore out of a package, so the starter's files have "dot-" for their dot.
    ...filesIn(join(packageFolder, "starter")).map((file) => [`starter/${file}`, file.replace(/^dot-/, ".")] as const),
    // A copy in her repository, where the git service shows it with its pictures.
    ...filesIn(join(packageFolder, "docs"))
      .filter((file) => /^(?:handleiding\.md|images\/editor-)/.test(file))
      .map((file) => [`docs/${file}`, `handleiding/${file}`] as const),
  ];
  const kept = copies.flatMap(([, to]) => (existsSync(join(folder, to)) ? [to] : []));
  for (const [from, to] of copies.filter(([, to]) => !kept.includes(to))) {
    mkdirSync(dirname(join(folder, to)), { recursive: true });
    copyFileSync(join(packageFolder, from), join(folder, to), constants.COPYFILE_EXCL);
  }
  // The editor opens a git repository only.
  if (!existsSync(join(folder, ".git"))) spawnSync("git", ["init", "--initial-branch=main"], { cwd: folder });
  // Without git on this computer, an empty folder is enough for it, and git fills it later.
  if (!existsSync(join(folder, ".git"))) mkdirSync(join(folder, ".git"));
  return { created: copies.length - kept.length, kept };
}
