import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { isJunk } from "junk";

/** What Windows, macOS and sync tools drop in a folder. */
export const isLitter = (file: string) => file.split("/").some(isJunk);

/** Every file below a folder, as a relative path with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
}
