import type { z } from "zod";
import { practiceFile } from "./migration/format.ts";
import { articlePath, extraPath, pagePaths, type SitePath, treatmentPath } from "./paths.ts";
import { article } from "./schemas/article.ts";
import { closures } from "./schemas/closures.ts";
import { extraPage } from "./schemas/extra-page.ts";
import * as pages from "./schemas/pages.ts";
import { practice } from "./schemas/practice.ts";
import { redirects } from "./schemas/redirects.ts";
import { treatment } from "./schemas/treatment.ts";

/** `page` is where the file's texts stand. */
export type FixedFile<Schema = z.ZodType> = { file: string; schema: Schema; page: SitePath; optional?: boolean };

/** The files of which a content folder has one each. */
export const fixedFiles = {
  practice: { file: practiceFile, schema: practice, page: pagePaths.contact },
  closures: { file: "closures.yaml", schema: closures, page: pagePaths.home },
  redirects: { file: "redirects.yaml", schema: redirects, page: pagePaths.home, optional: true },
  home: { file: "pages/home.yaml", schema: pages.home, page: pagePaths.home },
  vision: { file: "pages/vision.yaml", schema: pages.vision, page: pagePaths.vision },
  consultation: { file: "pages/consultation.yaml", schema: pages.consultation, page: pagePaths.consultation },
  treatmentsPage: { file: "pages/treatments.yaml", schema: pages.treatmentsPage, page: pagePaths.treatmentsPage },
  blog: { file: "pages/blog.yaml", schema: pages.blog, page: pagePaths.blog },
  faq: { file: "pages/faq.yaml", schema: pages.faq, page: pagePaths.faq },
  contact: { file: "pages/contact.yaml", schema: pages.contact, page: pagePaths.contact },
  privacy: { file: "pages/privacy.yaml", schema: pages.privacy, page: pagePaths.privacy },
} satisfies Record<string, FixedFile>;

/** A folder with one file per entry. The file's name is the entry's slug, and `parent` lists the entries. */
export const collections = {
  treatments: { folder: "treatments", schema: treatment, pathOf: treatmentPath, parent: pagePaths.treatmentsPage },
  articles: { folder: "articles", schema: article, pathOf: articlePath, parent: pagePaths.blog },
  extraPages: { folder: "extra", schema: extraPage, pathOf: extraPath, parent: pagePaths.home },
};

export type Collection = (typeof collections)[keyof typeof collections];

export const collectionOf = (file: string) =>
  Object.values(collections).find(({ folder }) => file.startsWith(`${folder}/`));

/** Nothing for a file that is no entry, or whose name cannot be an address. */
export const slugOf = (file: string) => collectionOf(file) && /^[^/]+\/([a-z0-9][a-z0-9-]*)\.yaml$/.exec(file)?.[1];

export const entryFile = ({ folder }: Collection, slug: string) => `${folder}/${slug}.yaml`;

const fixedFileNamed = (file: string) => Object.values(fixedFiles).find((fixed) => fixed.file === file);

export function schemaFor(file: string): z.ZodType | undefined {
  return slugOf(file) ? collectionOf(file)?.schema : fixedFileNamed(file)?.schema;
}

/** The page that shows a file's texts. */
export function pageOf(file: string): SitePath | undefined {
  const slug = slugOf(file);
  return slug ? collectionOf(file)?.pathOf(slug) : fixedFileNamed(file)?.page;
}
