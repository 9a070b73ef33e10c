import { readFileSync } from "node:fs";
import { join } from "node:path";
import { contentWith, live, sample, treatmentSlugs } from "./content.ts";
import { articles } from "./grown-practice.ts";

/** Moves each word of a text elsewhere, so that a copy does not compress to nothing beside its original. */
function reworded(text, step) {
  const pattern = /(?<![{\p{L}])\p{Ll}{3,}(?![\p{L}}])/gu;
  const words = text.match(pattern);
  let at = 0;
  const next = () => words[(++at * step) % words.length];
  return text.replace(/^( {4,}(?!title:|price:|image:)(?:text: )?)(.+)$/gm, (line, start, rest) =>
    /^ *(?:- )?(?:title|price|image):/.test(line) ? line : start + rest.replace(pattern, next),
  );
}

const furtherTreatment = (index) => () =>
  reworded(readFileSync(join(sample, `treatments/${treatmentSlugs[(index % 3) + 1]}.yaml`), "utf8"), 7 + 6 * index)
    .replace(/^title: .*/, `title: Testbehandeling ${index + 5}`)
    .replace(/^order: .*/m, "")
    .replace("reviewed: nee", "reviewed: ja");

/** The changes that add `count` treatments. */
export const furtherTreatments = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`treatments/test-${index + 5}.yaml`, furtherTreatment(index)]),
  );

/** The live sample, grown to 10 treatments and 200 articles without photos. */
export const largePractice = () =>
  contentWith(...live, furtherTreatments(6), articles(197), { "articles/test-2.yaml": { photo: "" } });
