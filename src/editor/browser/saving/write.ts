import type { Sources } from "../../../content/read-files.ts";
import { type Change, type Commit, refresh, stored, storedIds, sveltia, wrote } from "../repository.ts";
import { settings } from "../settings.ts";
import { explainFailure, gaveUpWaiting } from "./connection.ts";

export type Failed = { failure: string; certain: boolean };

/** Commits, and when that seems to fail, looks whether it did: the reply may be all that was lost. */
export async function write(texts: Sources, photos: Change[], options: object): Promise<Commit | Failed> {
  const [backend, ids, { sources }] = [sveltia.backend(), storedIds(), stored()];
  const changes = [
    ...[...texts].map(([file, data]): Change => {
      const path = settings.folder + file;
      return { action: sources.has(file) ? "update" : "create", path, previousSha: ids.get(path), data };
    }),
    // An earlier try may have brought a photo already.
    ...photos.map((change): Change => {
      const previousSha = change.action === "create" && ids.get(change.path);
      return previousSha ? { ...change, action: "update", previousSha } : change;
    }),
  ];
  const asStored = async (): Promise<Commit> => ({
    sha: (await backend.fetchLastCommit?.())?.hash,
    files: filesOf(storedIds()),
  });

  try {
    if (!changes.length) return await asStored();
    const commit = await backend.commitChanges(changes, options);
    // On disk, Sveltia overlooks a write that fails at its very end.
    const cutOff = ({ path, data = "" }: Change) =>
      (commit.files[path]?.file?.size ?? Infinity) < new Blob([data]).size;
    if (changes.some(cutOff)) throw new Error("A file was cut off");
    wrote(texts);
    return { ...commit, files: { ...filesOf(ids), ...commit.files } };
  } catch {
    const [failure, certain] = [explainFailure(), !gaveUpWaiting()];
    try {
      await refresh();
      const arrived = texts.size
        ? [...texts].every(([file, text]) => stored().sources.get(file) === text)
        : photos.every(({ path }) => storedIds().get(path) !== ids.get(path));
      return arrived ? await asStored() : { failure, certain };
    } catch {
      return { failure, certain: false };
    }
  }
}

const filesOf = (ids: Map<string, string | undefined>) =>
  Object.fromEntries([...ids].map(([path, sha]) => [path, { sha }]));
