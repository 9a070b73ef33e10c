import type { z } from "zod";
import { salvage } from "./fields.ts";
import { type Collection, collectionOf, collections, type FixedFile, fixedFiles, slugOf } from "./files.ts";
import { type ParsedFile, parseFile } from "./parse-file.ts";
import type { SitePath } from "./paths.ts";
import type { Entry } from "./site.ts";
import { inOrder } from "./values/order.ts";

/** The text of every content file, by its path in the content folder. */
export type Sources = ReadonlyMap<string, string>;

export type EntryValue = z.output<Collection["schema"]>;

export type ParsedEntry<Value = EntryValue> = ParsedFile & {
  /** Whatever could be read of it. */
  entry: Entry<Value>;
  parent: SitePath;
  draft: boolean;
};

const isDraft = (parsed: ParsedFile) => parsed.choiceAt("published") === "nee";

export function isDraftFile(file: string, sources: Sources) {
  const schema = collectionOf(file)?.schema;
  return !!schema && isDraft(parseFile(file, sources.get(file) ?? "", schema));
}

export type ParsedFiles = ReturnType<typeof parseFiles>;

/** Parses every file by itself. A missing one reads as empty. `preview` names a draft to treat as published. */
export function parseFiles(sources: Sources, preview?: string) {
  const fixed = <Schema extends z.ZodType>({ file, schema }: FixedFile<Schema>) =>
    parseFile(file, sources.get(file) ?? "", schema);

  const entries = <Value extends EntryValue>(collection: Collection, schema: z.ZodType<Value>) =>
    [...sources]
      .flatMap(([file, text]): ParsedEntry<Value>[] => {
        const slug = collectionOf(file) === collection && slugOf(file);
        if (!slug) return [];
        const parsed = parseFile(file, text, schema);
        const value = parsed.value ?? salvage(schema, parsed.data);
        const entry = { ...value, slug, path: collection.pathOf(slug) };
        return [{ ...parsed, entry, parent: collection.parent, draft: isDraft(parsed) && file !== preview }];
      })
      .sort((a, b) => inOrder(a.entry, b.entry));

  return {
    fixed: {
      practice: fixed(fixedFiles.practice),
      closures: fixed(fixedFiles.closures),
      redirects: fixed(fixedFiles.redirects),
      home: fixed(fixedFiles.home),
      vision: fixed(fixedFiles.vision),
      consultation: fixed(fixedFiles.consultation),
      treatmentsPage: fixed(fixedFiles.treatmentsPage),
      blog: fixed(fixedFiles.blog),
      faq: fixed(fixedFiles.faq),
      contact: fixed(fixedFiles.contact),
      privacy: fixed(fixedFiles.privacy),
    } satisfies Record<keyof typeof fixedFiles, ParsedFile>,
    treatments: entries(collections.treatments, collections.treatments.schema),
    articles: entries(collections.articles, collections.articles.schema),
    extraPages: entries(collections.extraPages, collections.extraPages.schema),
  };
}

export const entriesOf = ({ treatments, articles, extraPages }: ParsedFiles): ParsedEntry[] => [
  ...treatments,
  ...articles,
  ...extraPages,
];

/** The files whose texts reach the site. */
export const publishedFiles = (files: ParsedFiles): ParsedFile[] => [
  ...Object.values(files.fixed),
  ...entriesOf(files).filter(({ draft }) => !draft),
];
