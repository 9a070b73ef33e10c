import { cpSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../../src/content/disk/folder.ts";
import { change, formatOne, root, scratch } from "./content.ts";

const starter = join(root, "tests/fixtures/starter-1.0.0");

/** A practice's folder as `init` of 1.0.0 made it, without the guide, and with these changes to its content. */
export function firstReleasePractice(...changeSets) {
  const folder = scratch();
  for (const file of filesIn(starter)) cpSync(join(starter, file), join(folder, file.replace(/^dot-/, ".")));
  cpSync(formatOne, join(folder, "content"), { recursive: true });
  for (const changes of changeSets) change(join(folder, "content"), changes);
  return folder;
}
