import { reservedIds } from "./anchors.ts";
import { fieldOf, mapLeaves } from "./fields.ts";
import { fixedFiles, schemaFor, treatmentFiles, treatmentSlug } from "./files.ts";
import { type PhotoUse, parseFile } from "./parse-file.ts";
import { pagePaths } from "./paths.ts";
import { factsOf, fillPlaceholders, placeholderNames } from "./placeholders.ts";
import type { Problem } from "./problems.ts";
import { routesOf } from "./routes.ts";
import type { Content, Site } from "./site.ts";
import { brandIn } from "./wording.ts";

/** `site` is absent when a file has errors. `live` is known even then. */
export type Reading = { site?: Site; live: boolean; problems: Problem[]; photos: PhotoUse[] };

/** Turns the texts of the content files into a site. It touches no disk, so the editor runs it too. */
export function readSite(sources: Map<string, string>): Reading {
  const treatments = treatmentFiles([...sources.keys()]);
  const known = {
    pagePaths: Object.values(pagePaths),
    placeholders: placeholderNames(treatments.flatMap((file) => treatmentSlug(file) ?? [])),
  };
  const files = new Map(
    [...sources].flatMap(([file, text]) => {
      const schema = schemaFor(file);
      return schema ? [[file, { field: fieldOf(schema), ...parseFile(file, text, schema, known) }] as const] : [];
    }),
  );
  const problems = [...checkFileNames([...sources.keys()]), ...[...files.values()].flatMap((read) => read.problems)];
  const photos = [...files.values()].flatMap((read) => read.photos);
  const live = /^\s*live\s*$/i.test(Object(files.get(fixedFiles.practice.file)?.data).status);
  if (problems.some((problem) => problem.severity === "error")) return { live, problems, photos };

  const assemble = (fill: (text: string) => string) => {
    const valueOfFile = (file: string) => {
      const read = files.get(file);
      return Object(
        read &&
          mapLeaves(read.field, read.value, (value, { kind }) =>
            typeof value === "string" && (kind === "line" || kind === "text") ? fill(value) : value,
          ),
      );
    };
    return {
      ...Object.fromEntries(Object.entries(fixedFiles).map(([key, { file }]) => [key, valueOfFile(file)])),
      treatments: treatments.map((file) => ({ ...valueOfFile(file), slug: treatmentSlug(file) })),
    } as Content;
  };
  const facts = factsOf(assemble((text) => text));
  const content = assemble((text) => fillPlaceholders(text, facts));
  return { site: { ...content, facts, routes: routesOf(content) }, live, problems, photos };
}

function* checkFileNames(files: string[]): Generator<Problem> {
  const error = (file: string, message: string): Problem => ({ severity: "error", file, message });
  for (const { file } of Object.values(fixedFiles)) {
    if (!files.includes(file)) yield error(file, "Dit bestand ontbreekt. Zet het terug.");
  }
  if (!treatmentFiles(files).length) yield error("treatments", "Er is geen enkele behandeling. Zet er één terug.");
  for (const file of files) {
    if (brandIn(file)) yield error(file, "De bestandsnaam bevat een merknaam en komt in een link. Kies een andere.");
    if (reservedIds.includes(treatmentSlug(file) ?? ""))
      yield error(file, "Die naam is al in gebruik. Kies een andere.");
    if (schemaFor(file)) continue;
    yield error(file, "De site kent dit bestand niet. Verwijder het, of verbeter de naam: kleine letters en .yaml.");
  }
}
