import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { loadSources } from "../../content/disk/load.ts";
import { fixedFiles } from "../../content/files.ts";
import { contentFormat, formatOf } from "../../content/migration/migrate.ts";
import { OwnerError } from "../../content/problems.ts";
import { readSite } from "../../content/read-site.ts";
import { readSiteUrl, readUrl } from "../../content/values/web.ts";
import { readYaml } from "../../content/yaml.ts";
import type { Settings } from "../settings.ts";
import { backendFor } from "./backend.ts";

function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

const folderIn = (root: string, content: string) => relative(root, content).replaceAll(sep, "/").replace(/.$/, "$&/");

/** Broken files pass, because the editor is where they get mended. A newer format does not. */
async function editableSources(content: string) {
  const { sources } = await loadSources(content);
  if (formatOf(sources) > contentFormat) throw new OwnerError(readSite(sources).problems[0]?.message);
  return sources;
}

export async function localSettings(content: string): Promise<{ root: string; settings: Settings }> {
  await editableSources(content);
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

export async function hostedSettings(content: string): Promise<Settings> {
  const { data } = readYaml((await editableSources(content)).get(fixedFiles.practice.file) ?? "");
  const typed = (key: "repositoryUrl" | "siteUrl") => String(Object(data)[key] ?? "").trim();
  if (!typed("repositoryUrl")) {
    throw new OwnerError(
      'De online editor moet weten waar uw repository staat. Vul bij Praktijkgegevens "Adres van uw repository" in (repositoryUrl in practice.yaml), en kijk met de opdracht check na of dat bestand leesbaar is.',
    );
  }
  const repositoryUrl = readUrl(typed("repositoryUrl"));
  const { backend, apiOrigin } = backendFor(repositoryUrl);
  // A host may build from a download of the repository, which has no .git.
  const root = repositoryRoot(resolve(content)) ?? dirname(resolve(content));
  const online = { siteUrl: readSiteUrl(typed("siteUrl")), repositoryUrl, apiOrigin };
  return { backend, folder: folderIn(root, content), online };
}
