import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { OwnerError } from "../../content/problems.ts";
import { readSiteUrl, readUrl } from "../../content/values/web.ts";
import { readYaml } from "../../content/yaml.ts";
import { writeOutput } from "../../generator/output.ts";
import type { Settings } from "../settings.ts";
import { backendFor } from "./backend.ts";
import { editablePractice, folderIn, repositoryRoot } from "./settings.ts";
import { editorSite } from "./static-site.ts";

function isInSite(folder: string): boolean {
  const built = [".praktijksite", "sitemap.xml"].every((file) => existsSync(join(folder, file)));
  return built || folder === resolve("dist") || (dirname(folder) !== folder && isInSite(dirname(folder)));
}

async function hostedSettings(content: string): Promise<Settings> {
  const { data } = readYaml(await editablePractice(content));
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

/** Writes the online editor: a static site of its own, which commits to the practice's repository. */
export async function writeEditor(content: string, out: string) {
  if (isInSite(resolve(out))) {
    throw new OwnerError(
      `De editor mag niet in de map van de site staan, en "${out}" is dat wel. Kies een andere: --out dist-editor`,
    );
  }
  writeOutput(await editorSite(await hostedSettings(content)), out);
}
