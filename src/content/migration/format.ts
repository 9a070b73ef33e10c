// This needs no schema, because a newer format may hold what this release cannot parse.
import { perFile } from "../per-file.ts";
import type { Problem } from "../problems.ts";
import type { Sources } from "../read-files.ts";
import { readYaml } from "../yaml.ts";

export const contentFormat = 2;

/** The file that names the format of its folder. */
export const practiceFile = "practice.yaml";

const lastFormat = perFile<number>();

export function formatOf(sources: Sources) {
  const text = sources.get(practiceFile) ?? "";
  return lastFormat(practiceFile, text, () => Number(readYaml(text).topLevel("format")) || 1);
}

export function newerFormatIn(sources: Sources): Problem | undefined {
  if (formatOf(sources) <= contentFormat) return;
  const message = `Deze inhoud is van een nieuwere versie van Praktijksite (formaat ${formatOf(sources)}; deze versie leest formaat ${contentFormat}). Installeer die nieuwere versie. Er is niets gewijzigd.`;
  return { severity: "error", file: practiceFile, message };
}
