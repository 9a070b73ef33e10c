import { mkdtempSync, rmdirSync, symlinkSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/**
 * Vite takes a path for a URL, so it cannot read from a folder such as "Praktijk #1". It reaches that folder through a
 * link instead, which is why every use of Vite sets `preserveSymlinks`.
 */
export function plainPath(path) {
  const [, awkward, rest] = /^(.*[#?%*][^/\\]*)(.*)$/.exec(path) ?? [];
  if (!awkward) return path;
  const link = join(mkdtempSync(join(tmpdir(), "praktijksite-")), "map");
  // On Windows, a junction needs no special rights.
  symlinkSync(awkward, link, "junction");
  process.on("exit", () => {
    unlinkSync(link);
    rmdirSync(dirname(link));
  });
  // Without a listener, Ctrl+C gives no exit event.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  return join(link, rest);
}
