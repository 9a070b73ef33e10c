import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { filesIn } from "./folder.ts";
import { limits } from "./limits.ts";
import { type Photo, readPhoto } from "./photos.ts";
import { OwnerError, type Problem } from "./problems.ts";
import { type Reading, readSite } from "./read-site.ts";

export type Loaded = Omit<Reading, "photos"> & { photos: Map<string, Photo> };

/** The YAML files of a content folder, and all else in their folders, so that no misnamed file is skipped in silence. */
export async function listContentFiles(folder: string): Promise<string[]> {
  const litter = /(?:^|\/)\.|(?:~|\.bak|\.crswap|Thumbs\.db|desktop\.ini)$/;
  try {
    return filesIn(folder)
      .filter((file) => /^(?:treatments|pages)\/|\.ya?ml$/i.test(file) && !litter.test(file))
      .sort();
  } catch {
    throw new OwnerError(
      `"${folder}" is geen map met inhoud. Maak er een met "praktijksite init", of kies een andere map met --content.`,
    );
  }
}

export async function loadContent(folder: string): Promise<Loaded> {
  const sources = new Map<string, string>();
  const unreadable: Problem[] = [];
  for (const file of await listContentFiles(folder)) {
    const text = await readText(join(folder, file)).catch((error) => void unreadable.push(asProblem(error, { file })));
    sources.set(file, text ?? "");
  }

  const reading = readSite(sources);
  // An unreadable file is not also reported as empty.
  const problems = [...unreadable, ...reading.problems.filter((p) => !unreadable.some(({ file }) => file === p.file))];
  const photos = new Map<string, Photo>();
  for (const { name, ...place } of reading.photos) {
    await readPhoto(join(folder, "images"), name).then(
      (photo) => photos.set(name, photo),
      (error) => problems.push(asProblem(error, place)),
    );
  }
  return { ...reading, problems, photos };
}

async function readText(path: string): Promise<string> {
  if ((await stat(path)).size > limits.fileBytes) {
    throw new OwnerError(`Dit bestand is groter dan ${limits.fileBytes / 1000} kB. Maak het korter.`);
  }
  const bytes = await readFile(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new OwnerError("Dit bestand is niet als UTF-8 bewaard. Kies bij 'Opslaan als' de codering UTF-8.");
  }
}

function asProblem(error: unknown, place: Pick<Problem, "file" | "line" | "field">): Problem {
  if (error instanceof OwnerError) return { severity: "error", ...place, message: error.message };
  throw error;
}
