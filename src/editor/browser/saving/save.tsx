import type { ReactNode } from "react";
import type { Problem } from "../../../content/problems.ts";
import type { Sources } from "../../../content/read-files.ts";
import type { Edit } from "../forms/edit.ts";
import { type Change, type Commit, type Content, photoFolder, refresh, stored } from "../repository.ts";
import { ask, tell } from "../status/dialog.tsx";
import { ProblemsByForm } from "../status/Problems.tsx";
import { noteSave } from "../status/publication.ts";
import { explainFailure, forgetFailure } from "./connection.ts";
import { remember } from "./history.ts";
import { clashesIn, objections } from "./objections.ts";
import { type Failed, write } from "./write.ts";

/** What was stored before a save whose outcome is unknown. */
let beforeDoubt: Sources | undefined;

const changedSince = (sources: Sources, edits: Edit[]) =>
  new Map(edits.flatMap(({ file, text }) => (text === sources.get(file) ? [] : [[file, text]])));

/** The one way to the repository. It checks against what is stored now, and tells her itself when it rejects. */
export async function save(makeEdits: () => Edit[], photos: Change[], options: object): Promise<Commit> {
  forgetFailure();
  await refresh().catch(() => fail({ failure: explainFailure(), certain: true }));
  const [before, edits] = [stored(), makeEdits()];
  const after = withChanges(before, edits, photos);

  const problems = [...(await unreadable(photos)), ...objections(before, after), ...clashesIn(edits, before)];
  const blocking = problems.filter(({ severity }) => severity !== "warning");
  const report = <ProblemsByForm problems={blocking.length ? blocking : problems} sources={after.sources} />;
  if (blocking.length) await refuse(report);
  if (problems.length && !(await ask("Toch opslaan?", report, "Toch opslaan"))) throw new Error("Cancelled");

  const result = await write(changedSince(before.sources, edits), photos, options);
  if ("failure" in result) {
    beforeDoubt = result.certain ? undefined : before.sources;
    return fail(result);
  }
  // With nothing left to write, it was the earlier try that made the change.
  const start = (!changedSince(before.sources, edits).size && beforeDoubt) || before.sources;
  beforeDoubt = undefined;
  remember(start, changedSince(start, edits));
  await noteSave(start, after.sources);
  return result;
}

async function refuse(reason: ReactNode, title = "Niet opgeslagen"): Promise<never> {
  await tell(title, reason);
  throw new Error(title);
}

function fail({ failure, certain }: Failed) {
  if (certain) return refuse(<p>{failure} Wat u typte, blijft staan.</p>);
  const doubt = "Uw wijziging is verstuurd, maar er kwam geen antwoord. Nog eens opslaan kan geen kwaad.";
  return refuse(<p>{`${doubt} ${failure}`}</p>, "Misschien niet opgeslagen");
}

function withChanges({ sources, photos }: Content, edits: Edit[], changes: Change[]): Content {
  const names = new Set(photos);
  for (const { action, path, previousPath = path } of changes) {
    names.delete(previousPath.slice(photoFolder.length));
    if (action !== "delete") names.add(path.slice(photoFolder.length));
  }
  return {
    sources: new Map([...sources, ...edits.map(({ file, text }) => [file, text] as const)]),
    photos: [...names],
  };
}

/** A file that only has the name of a photo would stop the build. */
async function unreadable(photos: Change[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { action, path, data } of photos) {
    if (!(data instanceof Blob) || action === "move" || path.includes("/.")) continue;
    const image = Object.assign(new Image(), { src: URL.createObjectURL(data) });
    const message = "Dit is geen leesbare foto. Kies een andere.";
    await image.decode().catch(() => problems.push({ severity: "error", file: data.name, message }));
    URL.revokeObjectURL(image.src);
  }
  return problems;
}
