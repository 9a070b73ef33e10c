import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../content/disk/folder.ts";
import { OwnerError } from "../content/problems.ts";
import type { Files } from "../generator/assets.ts";
import { baseOf, host, listen } from "./host.ts";

export const readFolder = (folder: string): Files =>
  new Map(filesIn(folder).map((file) => [file, readFileSync(join(folder, file))]));

/** Serves a built site as it is now. */
export async function preview(folder: string, port: number) {
  if (!existsSync(join(folder, "index.html"))) {
    throw new OwnerError(`In "${folder}" staat geen gebouwde site. Bouw ze eerst met de opdracht build.`);
  }
  const files = readFolder(folder);
  const { server, origin } = await listen(host(files), port);
  return { server, url: `${origin}${baseOf(files)}/` };
}
