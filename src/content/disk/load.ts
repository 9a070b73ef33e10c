import { join } from "node:path";
import { collectionOf, schemaFor } from "../files.ts";
import { OwnerError, type Problem } from "../problems.ts";
import { isDraftFile, type Sources } from "../read-files.ts";
import { type Reading, readSite } from "../read-site.ts";
import { photoKey } from "../values/photo.ts";
import { type Photo, photoFinder } from "./photos.ts";
import { listSources, looksLikeYaml, readSource } from "./sources.ts";

export type Loaded = Omit<Reading, "photos"> & { sources: Sources; photos: Map<string, Photo> };

/** The YAML files of a content folder, and all else in their folders, so that no misnamed file is skipped in silence. */
export const listContentFiles = (folder: string) =>
  listSources(folder, (file) => looksLikeYaml(file) || collectionOf(file) || file.startsWith("pages/"));

/** An unreadable file is in `sources` as far as it can be read, which may show that it is a draft. */
export async function loadSources(folder: string) {
  const sources = new Map<string, string>();
  const unreadable: Problem[] = [];
  for (const file of listContentFiles(folder)) {
    const { text, fault } = await readSource(join(folder, file));
    sources.set(file, text);
    if (fault && schemaFor(file)) unreadable.push({ severity: "error", file, message: fault });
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
