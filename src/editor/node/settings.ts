import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { listSources, looksLikeYaml, readSource } from "../../content/disk/sources.ts";
import { newerFormatIn, practiceFile } from "../../content/migration/format.ts";
import { OwnerError } from "../../content/problems.ts";
import type { Settings } from "../settings.ts";
import { backendFor } from "./backend.ts";

export function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

export const folderIn = (root: string, content: string) =>
  relative(root, content).replaceAll(sep, "/").replace(/.$/, "$&/");

/**
 * Broken files pass, because the editor is where they get mended. A newer format does not. The schemas are left to the
 * browser: loading them here too would double the time until the editor answers.
 */
export async function editablePractice(content: string) {
  const present = listSources(content, looksLikeYaml).includes(practiceFile);
  const text = present ? (await readSource(join(content, practiceFile))).text : "";
  const newer = newerFormatIn(new Map([[practiceFile, text]]));
  if (newer) throw new OwnerError(newer.message);
  return text;
}

export async function localSettings(content: string): Promise<{ root: string; settings: Settings }> {
  await editablePractice(content);
  const root = repositoryRoot(resolve(content));
  if (!root) {
    throw new OwnerError(
      `De editor werkt alleen in een git-repository, en "${content}" staat daar niet in. Typ eerst: git init`,
    );
  }
  // Sveltia wants a repository's name even here, and remembers the chosen folder under it.
  const { backend } = backendFor(`http://localhost/${createHash("sha256").update(root).digest("hex")}/praktijk`);
  return { root, settings: { backend, folder: folderIn(root, content) } };
}
