import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { Backend } from "@sveltia/cms";
import { collectionOf, collections, fixedFiles, slugOf } from "../content/files.ts";
import { listContentFiles } from "../content/load.ts";
import { OwnerError } from "../content/problems.ts";
import { readSiteUrl, readUrl } from "../content/values/web.ts";
import { readYaml } from "../content/yaml.ts";
import { backendFor } from "./backend.ts";
import { fingerprint } from "./fingerprint.ts";

/** What the editor must know before it has opened the repository. It holds nothing secret. */
export type Settings = {
  backend: Backend;
  /** The content folder within the repository, with a closing slash. */
  folder: string;
  /** Each treatment's file, and its name. */
  treatments: Record<string, string>;
  siteUrl?: string;
  /** On the owner's computer only: a fingerprint of each file on disk. */
  versions?: Record<string, string>;
};

function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

/** Takes what it can from files that may be broken: the editor is where they get mended. */
function textIn(content: string, file: string, key: string): string {
  const path = join(content, file);
  const value = existsSync(path) && Object(readYaml(readFileSync(path, "utf8")).data)[key];
  return typeof value === "string" ? value.trim() : "";
}

function layout(content: string, root: string, files: string[]) {
  const names = files
    .filter((file) => slugOf(file) && collectionOf(file) === collections.treatments)
    .map((file) => [file, textIn(content, file, "title") || slugOf(file)]);
  const folder = relative(root, content).replaceAll(sep, "/");
  return { folder: folder && `${folder}/`, treatments: Object.fromEntries(names) };
}

export async function localSettings(content: string) {
  const files = await listContentFiles(content);
  const root = repositoryRoot(resolve(content));
  if (!root) {
    throw new OwnerError(
      `De editor werkt alleen in een git-repository, en "${content}" staat daar niet in. Typ eerst: git init`,
    );
  }
  // Sveltia wants a repository's name even here, and remembers the chosen folder under it.
  const { backend } = backendFor(`http://localhost/${await fingerprint(root)}/praktijk`);
  const versions = await Promise.all(
    files.map(async (file) => [file, await fingerprint(readFileSync(join(content, file), "utf8"))]),
  );
  return { root, settings: { backend, ...layout(content, root, files), versions: Object.fromEntries(versions) } };
}

export async function hostedSettings(content: string) {
  const files = await listContentFiles(content);
  const practice = (key: string) => textIn(content, fixedFiles.practice.file, key);
  if (!practice("repositoryUrl")) {
    throw new OwnerError(
      'De online editor moet weten waar uw repository staat. Vul bij Praktijkgegevens "Adres van uw repository" in (repositoryUrl in practice.yaml), en kijk met de opdracht check na of dat bestand leesbaar is.',
    );
  }
  const { backend, apiOrigin } = backendFor(readUrl(practice("repositoryUrl")));
  // A host may build from a download of the repository, which has no .git.
  const root = repositoryRoot(resolve(content)) ?? dirname(resolve(content));
  const siteUrl = readSiteUrl(practice("siteUrl"));
  return { apiOrigin, settings: { backend, ...layout(content, root, files), siteUrl } };
}
