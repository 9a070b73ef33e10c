import { spawnSync } from "node:child_process";
import { constants, copyFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesIn } from "./build/output.ts";

const packageFolder = fileURLToPath(new URL("..", import.meta.url));

/** Starts a practice's folder with the sample content and the hosts' settings. Existing files stay as they are. */
export function init(folder: string) {
  const copies = [
    ...filesIn(join(packageFolder, "content")).map((file) => [`content/${file}`, `content/${file}`] as const),
    // npm leaves a .gitignore out of a package, so the starter's files have "dot-" for their dot.
    ...filesIn(join(packageFolder, "starter")).map((file) => [`starter/${file}`, file.replace(/^dot-/, ".")] as const),
  ];
  const kept = copies.flatMap(([, to]) => (existsSync(join(folder, to)) ? [to] : []));
  for (const [from, to] of copies.filter(([, to]) => !kept.includes(to))) {
    mkdirSync(dirname(join(folder, to)), { recursive: true });
    copyFileSync(join(packageFolder, from), join(folder, to), constants.COPYFILE_EXCL);
  }
  // The editor opens a git repository only.
  if (!existsSync(join(folder, ".git"))) spawnSync("git", ["init", "--initial-branch=main"], { cwd: folder });
  return { created: copies.length - kept.length, kept };
}
