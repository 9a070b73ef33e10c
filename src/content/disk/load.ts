import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { collectionOf, schemaFor } from "../files.ts";
import { limits } from "../limits.ts";
import { OwnerError, type Problem } from "../problems.ts";
import { isDraftFile, type Sources } from "../read-files.ts";
import { type Reading, readSite } from "../read-site.ts";
import { photoKey } from "../values/photo.ts";
import { filesIn, isLitter } from "./folder.ts";
import { type Photo, photoFinder } from "./photos.ts";

export type Loaded = Omit<Reading, "photos"> & { sources: Sources; photos: Map<string, Photo> };

/** The YAML files of a content folder, and all else in their folders, so that no misnamed file is skipped in silence. */
export async function listContentFiles(folder: string): Promise<string[]> {
  const isContent = (file: string) => collectionOf(file) || /^pages\/|\.ya?ml(?:\.|$)/i.test(file);
  // Hidden files, and the lock and backup files of editors.
  const temporary = /(?:^|\/)(?:\.|~\$)|\.(?:bak|crswap|tmp)$/i;
  try {
    return filesIn(folder)
      .filter((file) => isContent(file) && !temporary.test(file) && !isLitter(file))
      .sort();
  } catch {
    throw new OwnerError(
      `"${folder}" is geen map met inhoud. Maak er een met "praktijksite init", of kies een andere map met --content.`,
    );
  }
}

/** An unreadable file is in `sources` as far as it can be read, which may show that it is a draft. */
export async function loadSources(folder: string) {
  const sources = new Map<string, string>();
  const unreadable: Problem[] = [];
  const files = await listContentFiles(folder);
  if (files.length > limits.files) {
    throw new OwnerError(
      `In "${folder}" staan meer dan ${limits.files} bestanden met inhoud. Haal de oudste artikels weg.`,
    );
  }
  for (const file of files) {
    const path = join(folder, file);
    const tooLarge = (await stat(path)).size > limits.fileBytes;
    const bytes = tooLarge ? Buffer.alloc(0) : await readFile(path);
    sources.set(file, new TextDecoder().decode(bytes));
    const refuse = (message: string) => schemaFor(file) && unreadable.push({ severity: "error", file, message });
    if (tooLarge) refuse(`Dit bestand is groter dan ${limits.fileBytes / 1000} kB. Maak het korter.`);
    if (!isUtf8(bytes)) refuse("Dit bestand is niet als UTF-8 bewaard. Kies bij 'Opslaan als' de codering UTF-8.");
  }
  return { sources, unreadable };
}

export async function loadContent(folder: string): Promise<Loaded> {
  const loaded = await loadSources(folder);
  const reading = readSite(loaded.sources);
  const unreadable = loaded.unreadable.filter(({ file }) => !isDraftFile(file, loaded.sources));
  // An unreadable file is not also reported as empty.
  const problems = [...unreadable, ...reading.problems.filter((p) => !unreadable.some(({ file }) => file === p.file))];
  const photos = new Map<string, Photo>();
  const findPhoto = photoFinder(join(folder, "images"));
  for (const { place, ...ref } of reading.photos) {
    try {
      photos.set(photoKey(ref), await findPhoto(ref));
    } catch (error) {
      if (!(error instanceof OwnerError)) throw error;
      problems.push({ severity: "error", ...place, message: error.message });
    }
  }
  return { ...reading, sources: loaded.sources, problems, photos };
}
