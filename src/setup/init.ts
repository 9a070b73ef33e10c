import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../content/disk/folder.ts";
import { loadSources } from "../content/disk/load.ts";
import { fixedFiles, schemaFor } from "../content/files.ts";
import { contentFormat, formatOf, newerFormatIn } from "../content/migration/format.ts";
import { migrate } from "../content/migration/migrate.ts";
import { formatProblems, OwnerError, type Problem } from "../content/problems.ts";
import type { Sources } from "../content/read-files.ts";
import { readYaml } from "../content/yaml.ts";
import { outdatedStarter, packageFolder, refreshStarter } from "./starter.ts";
import { writeWhole } from "./write-whole.ts";

const sample = join(packageFolder, "content");
const { practice } = fixedFiles;

/** Starts a practice's folder from the sample, or brings an existing one up to date. Says what it did. */
export async function init(folder: string, content: string): Promise<string> {
  mkdirSync(content, { recursive: true });
  const { sources, unreadable } = await loadSources(content);
  const isNew = await holdsOnlySamples(sources);
  const changes = isNew ? sampleFiles() : migration(sources, unreadable);
  for (const [file, contents] of changes) writeWhole(join(content, file), contents);
  const refreshed = refreshStarter(folder);
  makeRepository(folder);

  if (isNew) return `De voorbeeldinhoud staat in ${content}.\nOpen nu de editor met: npx --no praktijksite edit`;
  const report = [
    changes.size && `Uw inhoud is omgezet naar formaat ${contentFormat}: ${[...changes.keys()].join(", ")}.`,
    refreshed.length && `Bijgewerkt: ${refreshed.join(", ")}.`,
    formatProblems(outdatedStarter(folder)),
  ];
  return report.filter(Boolean).join("\n\n") || "Alles is al bijgewerkt.";
}

/** True for an empty folder, and for one where an earlier `init` was interrupted. */
async function holdsOnlySamples(sources: Sources) {
  const samples = (await loadSources(sample)).sources;
  return !sources.has(practice.file) && [...sources].every(([file, text]) => text === samples.get(file));
}

/** The practice's file comes last, so that it marks a complete copy. */
function sampleFiles() {
  const files = [...filesIn(sample).filter((file) => file !== practice.file), practice.file];
  return new Map(files.map((file) => [file, readFileSync(join(sample, file))]));
}

function migration(sources: Sources, unreadable: Problem[]) {
  const newer = newerFormatIn(sources);
  if (newer) throw new OwnerError(formatProblems([newer]));
  const { changes, problems } = migrate(sources);
  // The migration passes over a file that it cannot parse, and would not come back to it.
  const broken = formatOf(sources) < contentFormat ? syntaxErrors(sources) : [];
  const obstacles = [unreadable, broken, problems].find((list) => list.length);
  if (obstacles)
    throw new OwnerError(
      `${formatProblems(obstacles)}\n\nEr is niets gewijzigd. Verbeter dit en typ de opdracht opnieuw.`,
    );
  return changes;
}

const syntaxErrors = (sources: Sources) =>
  [...sources]
    .filter(([file]) => schemaFor(file))
    .flatMap(([file, text]) => readYaml(text).errors.map((error): Problem => ({ severity: "error", file, ...error })));

/** The editor opens a git repository only. */
function makeRepository(folder: string) {
  if (!existsSync(join(folder, ".git"))) spawnSync("git", ["init", "--initial-branch=main"], { cwd: folder });
  // Without git on this computer, an empty folder is enough for it, and git fills it later.
  if (!existsSync(join(folder, ".git"))) mkdirSync(join(folder, ".git"));
}
