import type { Sources } from "../../content/read-files.ts";
import type { Reading } from "../../content/read-site.ts";
import { check } from "./checks.ts";
import { same } from "./forms/values.ts";
import { settings } from "./settings.ts";

/** The content as it is stored: on disk, or at the head of the repository. Sveltia does the reading and writing. */

/** These four types are Sveltia's own, as far as the editor uses them. Their paths start at the repository's root. */
type Stored = { path: string; sha?: string; text?: string };
export type Change = {
  action: "create" | "update" | "move" | "delete";
  path: string;
  previousPath?: string;
  previousSha?: string;
  data?: string | File;
};
export type Commit = { sha?: string; files: Record<string, { sha?: string; file?: Blob }> };
type Backend = {
  fetchFiles: () => Promise<void>;
  fetchLastCommit?: () => Promise<{ hash: string }>;
  commitChanges: (changes: Change[], options: object) => Promise<Commit>;
};

/** `photos` has the names below `images/`. */
export type Content = { sources: Sources; photos: string[] };

export let sveltia: { backend: () => Backend; assets: { current: Stored[] } };
let files: Stored[] = [];
let sources: Sources = new Map();
const listeners = new Set<() => void>();

export const photoFolder = `${settings.folder}images/`;
export const fileAt = (path: string) => path.slice(settings.folder.length);

export function connect(access: typeof sveltia) {
  sveltia = access;
}

export function loaded(all: Stored[]) {
  files = all;
  sources = new Map(all.map(({ path, text = "" }) => [fileAt(path), text]));
}

export function wrote(texts: Sources) {
  sources = new Map([...sources, ...texts]);
}

export function announce() {
  for (const listener of listeners) listener();
}

export const onChange = (listener: () => void) => listeners.add(listener);

export const stored = (): Content => ({
  sources,
  photos: sveltia.assets.current.map(({ path }) => path.slice(photoFolder.length)),
});

let last: { content: Content; reading: Reading } | undefined;

/** The preview asks for this at every keystroke. */
export function storedReading(): Reading {
  const content = stored();
  if (last?.content.sources !== content.sources || !same(last.content.photos, content.photos)) {
    last = { content, reading: check(content) };
  }
  return last.reading;
}

/** Git's id of each file, as of the last `refresh`. */
export const storedIds = () => new Map([...files, ...sveltia.assets.current].map(({ path, sha }) => [path, sha]));

/** Someone may have saved elsewhere since this page loaded. */
export async function refresh() {
  const { backend, assets } = sveltia;
  const known = assets.current;
  await backend().fetchFiles();
  // The Media page goes on using the objects that it has.
  assets.current = assets.current.map(
    (now) => known.find(({ path, sha }) => path === now.path && sha === now.sha) ?? now,
  );
}
