import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { limits } from "../limits.ts";
import { OwnerError } from "../problems.ts";
import { filesIn, isLitter } from "./folder.ts";

/** Hidden files, and the lock and backup files of editors. */
const temporary = /(?:^|\/)(?:\.|~\$)|\.(?:bak|crswap|tmp)$/i;

export const looksLikeYaml = (file: string) => /\.ya?ml(?:\.|$)/i.test(file);

export function listSources(folder: string, isContent: (file: string) => unknown): string[] {
  let files: string[];
  try {
    files = filesIn(folder).filter((file) => isContent(file) && !temporary.test(file) && !isLitter(file));
  } catch {
    throw new OwnerError(
      `"${folder}" is geen map met inhoud. Maak er een met "praktijksite init", of kies een andere map met --content.`,
    );
  }
  if (files.length > limits.files) {
    throw new OwnerError(
      `In "${folder}" staan meer dan ${limits.files} bestanden met inhoud. Haal de oudste artikels weg.`,
    );
  }
  return files.sort();
}

/** With a `fault`, the text is as much as could be read. */
export async function readSource(path: string): Promise<{ text: string; fault?: string }> {
  if ((await stat(path)).size > limits.fileBytes) {
    return { text: "", fault: `Dit bestand is groter dan ${limits.fileBytes / 1000} kB. Maak het korter.` };
  }
  const bytes = await readFile(path);
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return { text };
  return { text, fault: "Dit bestand is niet als UTF-8 bewaard. Kies bij 'Opslaan als' de codering UTF-8." };
}
