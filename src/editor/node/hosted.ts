import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { OwnerError } from "../../content/problems.ts";
import { writeOutput } from "../../generator/output.ts";
import { fontsFile } from "../settings.ts";
import { hostedSettings } from "./settings.ts";
import { editorSite, previewFonts } from "./static-site.ts";

function isInSite(folder: string): boolean {
  const built = [".praktijksite", "sitemap.xml"].every((file) => existsSync(join(folder, file)));
  return built || folder === resolve("dist") || (dirname(folder) !== folder && isInSite(dirname(folder)));
}

/** Writes the online editor: a static site of its own, which commits to the practice's repository. */
export async function writeEditor(content: string, out: string) {
  if (isInSite(resolve(out))) {
    throw new OwnerError(
      `De editor mag niet in de map van de site staan, en "${out}" is dat wel. Kies een andere: --out dist-editor`,
    );
  }
  const files = await editorSite(await hostedSettings(content));
  writeOutput(files.set(fontsFile, await previewFonts()), out);
}
