import { assemble, factsIn } from "./assemble.ts";
import { checkEntries, checkUnits, missingFiles, unknownFiles } from "./checks/entries.ts";
import { checkPeriods } from "./checks/periods.ts";
import { checkReferences } from "./checks/references.ts";
import { fixedFiles } from "./files.ts";
import { linkTargets } from "./link-targets.ts";
import { newerFormatIn } from "./migration/format.ts";
import { migrate } from "./migration/migrate.ts";
import type { PhotoUse } from "./parse-file.ts";
import type { Problem } from "./problems.ts";
import { isDraftFile, parseFiles, publishedFiles, type Sources } from "./read-files.ts";
import { resolveRedirects } from "./redirects.ts";
import { routesOf } from "./routes.ts";
import type { Site } from "./site.ts";
import { subfolderOf } from "./values/web.ts";

/** `site` is absent when a published file has errors. `live` is known even then. */
export type Reading = { site?: Site; live: boolean; problems: Problem[]; photos: PhotoUse[] };

type Options = {
  now?: number;
  /** A draft to show as it would look. Its problems are reported, but do not keep the site from being assembled. */
  preview?: string;
};

/** Turns the texts of the content files into a site. It touches no disk, so the editor runs it too. */
export function readSite(stored: Sources, { now = Date.now(), preview }: Options = {}): Reading {
  const newer = newerFormatIn(stored);
  if (newer) return { live: false, problems: [newer], photos: [] };
  const migration = migrate(stored);
  const sources = new Map([...stored, ...migration.changes]);
  const files = parseFiles(sources, preview);
  const published = publishedFiles(files);
  const live = files.fixed.practice.choiceAt("status") === "live";

  const facts = factsIn(files);
  const targetOf = linkTargets(files, facts);
  const { draftLinks, ...references } = checkReferences(files, targetOf, facts);
  const { redirects, ...oldAddresses } = resolveRedirects(files, targetOf);
  // A missing file is not also reported as empty, nor a blog that cannot be migrated as having an unknown key.
  const missing = [...missingFiles(sources), ...migration.problems];
  const silent = new Set([
    ...missing.map(({ file }) => file),
    ...(migration.problems.length ? [fixedFiles.blog.file] : []),
  ]);
  const found = [
    ...unknownFiles(sources),
    ...published.flatMap((parsed) => parsed.problems),
    ...references.problems,
    ...oldAddresses.problems,
    ...checkEntries(files),
    ...checkUnits(files),
    ...checkPeriods(files, now),
  ].filter(({ file, severity }) => !silent.has(file) && !(live && severity === "confirm"));

  const problems = [...missing, ...found.flatMap(migration.relocate)];
  const photos = published.flatMap((parsed) => parsed.photos);
  const previewed = preview && isDraftFile(preview, sources) ? preview : undefined;
  if (!facts || problems.some(({ severity, file }) => severity === "error" && file !== previewed)) {
    return { live, problems, photos };
  }

  const content = assemble(files, facts);
  const base = subfolderOf(content.practice.siteUrl);
  return {
    site: { ...content, facts, base, routes: routesOf(content), redirects, draftLinks },
    live,
    problems,
    photos,
  };
}
