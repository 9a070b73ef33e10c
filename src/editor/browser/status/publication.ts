import { fingerprint, type Version } from "../../../content/fingerprint.ts";
import { generatedFiles } from "../../../content/paths.ts";
import type { Sources } from "../../../content/read-files.ts";
import { kept } from "../kept.ts";
import { announce, refresh, stored } from "../repository.ts";
import { settings } from "../settings.ts";

/** Whether her last save is on the site. The site itself is asked, so this works on any host. */

export type Publication = "publishing" | "online" | "late" | "unknown";

type Watch = {
  at: number;
  /** The fingerprint of her save, and of each later one that this browser has seen. */
  counts: string[];
  /** What the site said first, and last. An unreadable answer is none. */
  first?: string;
  last?: string;
};

const [patienceMs, intervalMs] = [10 * 60_000, 10_000];
const watched = kept<Watch | null>("publication");
let arrived = false;

export function publication(): Publication | undefined {
  const watch = watched.get();
  if (!watch) return arrived ? "online" : undefined;
  if (Date.now() - watch.at < patienceMs) return "publishing";
  // A site that has moved on to content that we never saw may well hold hers.
  return watch.last && watch.last === watch.first ? "late" : "unknown";
}

export async function noteSave(before: Sources, after: Sources) {
  const [was, is] = await Promise.all([fingerprint(before), fingerprint(after)]);
  arrived = false;
  // A draft changes nothing on the site.
  if (settings.online && is !== was) watched.set({ at: Date.now(), counts: [is] });
}

async function askSite(siteUrl: string): Promise<string | undefined> {
  const options = { cache: "no-store", signal: AbortSignal.timeout(intervalMs) } as const;
  const answer: Partial<Version> | undefined = await fetch(`${siteUrl}/${generatedFiles.version}`, options)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  return typeof answer?.content === "string" ? answer.content : undefined;
}

async function look(siteUrl: string) {
  const at = watched.get()?.at;
  if (!at || !stored().sources.size) return;
  const last = await askSite(siteUrl);
  // News from the site may be a later save, made on another device.
  if (last && last !== watched.get()?.last) await refresh().catch(() => {});
  const head = await fingerprint(stored().sources);
  const watch = watched.get();
  if (watch?.at !== at) return;
  const counts = [...new Set([...watch.counts, head])];
  arrived = !!last && counts.includes(last);
  watched.set(arrived ? null : { at, counts, first: watch.first ?? last, last });
  announce();
}

export function watchPublication(siteUrl: string) {
  setInterval(() => look(siteUrl), intervalMs);
}
