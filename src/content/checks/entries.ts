import { collectionOf, collections, fixedFiles, schemaFor } from "../files.ts";
import { reservedPaths } from "../paths.ts";
import type { Problem } from "../problems.ts";
import { entriesOf, isDraftFile, type ParsedEntry, type ParsedFiles, type Sources } from "../read-files.ts";
import { reservedIds } from "../text/anchors.ts";
import { brandIn, plain } from "./wording.ts";

const error = (file: string, message: string): Problem => ({ severity: "error", file, message });

export function* missingFiles(sources: Sources): Generator<Problem> {
  for (const fixed of Object.values(fixedFiles)) {
    if (!sources.has(fixed.file) && !("optional" in fixed))
      yield error(fixed.file, "Dit bestand ontbreekt. Zet het terug.");
  }
  if (![...sources.keys()].some((file) => collectionOf(file) === collections.treatments)) {
    yield error(collections.treatments.folder, "Er is geen enkele behandeling. Zet er één terug.");
  }
}

export function* unknownFiles(sources: Sources): Generator<Problem> {
  const message = "De site kent dit bestand niet. Verwijder het, of verbeter de naam: kleine letters en .yaml.";
  for (const file of sources.keys()) {
    if (schemaFor(file)) continue;
    // A misnamed draft holds nothing that the site lacks, and `closures.yaml.txt` stands beside the real file.
    const harmless = isDraftFile(file, sources) || !/\/|\.ya?ml$/i.test(file);
    yield { severity: harmless ? "warning" : "error", file, message };
  }
}

/** The names and titles of the published entries. */
export function* checkEntries(files: ParsedFiles): Generator<Problem> {
  const [titles, copies] = [new Map<string, ParsedEntry>(), new Set<string>()];
  for (const parsed of entriesOf(files).filter(({ draft }) => !draft)) {
    const { file, entry, parent } = parsed;
    if (brandIn(file)) yield error(file, "De bestandsnaam bevat een merknaam en komt in een link. Kies een andere.");
    const hasDialog = collectionOf(file) !== collections.extraPages;
    if (hasDialog ? reservedIds.includes(entry.slug) : reservedPaths.includes(entry.path)) {
      yield error(file, `De naam "${entry.slug}" is al in gebruik op de site. Kies een andere.`);
    }

    const title = `${parent} ${plain(entry.title).replace(/\s+/g, " ")}`;
    // Articles may return to a title. A sync tool's copy also has the same date and place.
    const copy = "tips" in entry ? `${title} ${entry.date} ${entry.order}` : title;
    const first = titles.get(title);
    if (first && entry.title) {
      const message = `${first.file} heeft ook de titel "${entry.title}". Is één van beide een kopie? Verwijder die, zet ze op niet gepubliceerd, of geef ze een andere titel.`;
      yield { severity: copies.has(copy) ? "error" : "warning", ...parsed.place(["title"]), message };
    } else titles.set(title, parsed);
    copies.add(copy);
  }
}

/** "350" with "per ml" in the zone's text would be summed up as a price per zone. */
export function* checkUnits({ treatments }: ParsedFiles): Generator<Problem> {
  for (const { entry, place } of treatments.filter(({ draft }) => !draft)) {
    for (const [index, { price, title, text = "" }] of entry.zones.entries()) {
      const unit = price && !price.unit && /(?:\bper |\/ ?)(ml|sessie|reeks)\b/i.exec(`${title} ${text}`)?.[1];
      if (!unit) continue;
      const message = `De site toont dit als een prijs per zone. Is het een prijs per ${unit}, schrijf dat dan bij het bedrag.`;
      yield { severity: "warning", ...place(["zones", index, "price"]), message };
    }
  }
}
