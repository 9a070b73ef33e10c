import type { z } from "zod";
import { mapProse } from "./fields.ts";
import { collections, type FixedFile, fixedFiles } from "./files.ts";
import type { ParsedFile } from "./parse-file.ts";
import type { EntryValue, ParsedEntry, ParsedFiles } from "./read-files.ts";
import type { Content, Entry } from "./site.ts";
import { type Facts, factsOf, fillPlaceholders, withOwnFacts } from "./text/placeholders.ts";

/** Nothing while a file that holds facts cannot be read. */
export function factsIn({ fixed, treatments }: ParsedFiles) {
  const [practice, treatmentsPage] = [fixed.practice.value, fixed.treatmentsPage.value];
  if (!practice || !treatmentsPage) return;
  const those = (drafts: boolean) => treatments.flatMap(({ entry, draft }) => (draft === drafts ? entry : []));
  // A title may hold a placeholder itself.
  const first = factsOf({ practice, treatmentsPage, treatments: those(false) }, those(true));
  const titled = those(false).map((each) => ({
    ...each,
    title: fillPlaceholders(withOwnFacts(each.title, each.slug), first),
  }));
  return factsOf({ practice, treatmentsPage, treatments: titled }, those(true));
}

/**
 * An entry's text stands on its own page and in a dialog on its parent, so a link to `#filler` must name that parent.
 * The parts of the entry itself are on both.
 */
export const linkFromEntry = (href: string, { entry, parent }: { entry: { slug: string }; parent: string }) =>
  href.startsWith("#") && !href.startsWith(`#${entry.slug}_`) ? parent + href : href;

/** The published content, with the placeholders of its plain texts filled. Every published file must be readable. */
export function assemble(files: ParsedFiles, facts: Facts): Content {
  function fixed<Schema extends z.ZodType>(
    { schema }: FixedFile<Schema>,
    { file, value }: ParsedFile<z.output<Schema>>,
  ) {
    if (value === undefined) throw new Error(`${file} has errors, so no site can be assembled`);
    return mapProse(schema, value, (text, { kind }) => (kind === "markdown" ? text : fillPlaceholders(text, facts)));
  }

  function entries<Value extends EntryValue>(schema: z.ZodType<Value>, all: ParsedEntry<Value>[]): Entry<Value>[] {
    return all
      .filter(({ draft }) => !draft)
      .map((parsed) => {
        const { slug, path } = parsed.entry;
        const filled = mapProse(schema, parsed.entry, (typed, { kind }) => {
          const text = withOwnFacts(typed, slug);
          if (kind !== "markdown") return fillPlaceholders(text, facts);
          return text.replace(/(?<=\]\()#[^\s)]*/g, (href) => linkFromEntry(href, parsed));
        });
        return { ...filled, slug, path };
      });
  }

  return {
    practice: fixed(fixedFiles.practice, files.fixed.practice),
    closures: fixed(fixedFiles.closures, files.fixed.closures),
    home: fixed(fixedFiles.home, files.fixed.home),
    vision: fixed(fixedFiles.vision, files.fixed.vision),
    consultation: fixed(fixedFiles.consultation, files.fixed.consultation),
    treatmentsPage: fixed(fixedFiles.treatmentsPage, files.fixed.treatmentsPage),
    blog: fixed(fixedFiles.blog, files.fixed.blog),
    faq: fixed(fixedFiles.faq, files.fixed.faq),
    contact: fixed(fixedFiles.contact, files.fixed.contact),
    privacy: fixed(fixedFiles.privacy, files.fixed.privacy),
    treatments: entries(collections.treatments.schema, files.treatments),
    articles: entries(collections.articles.schema, files.articles),
    extraPages: entries(collections.extraPages.schema, files.extraPages),
  };
}
