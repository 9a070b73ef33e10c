import type { z } from "zod";
import type { collections, fixedFiles } from "./files.ts";
import type { SitePath } from "./paths.ts";
import type { Route } from "./routes.ts";
import type { Facts, GeneralFacts } from "./text/placeholders.ts";

/** A file of a collection, with its own page. */
export type Entry<Value> = Value & { slug: string; path: SitePath };

export type Treatment = Entry<z.output<typeof collections.treatments.schema>>;
export type Article = Entry<z.output<typeof collections.articles.schema>>;
export type ExtraPage = Entry<z.output<typeof collections.extraPages.schema>>;

/** The content folder, parsed. The entries are in order, and the drafts are not among them. */
export type Content = {
  [Key in Exclude<keyof typeof fixedFiles, "redirects">]: z.output<(typeof fixedFiles)[Key]["schema"]>;
} & { treatments: Treatment[]; articles: Article[]; extraPages: ExtraPage[] };

export type Zone = Treatment["zones"][number];
export type WarningSigns = Treatment["warningSigns"];
export type Colleague = Content["practice"]["colleagues"][number];

/** Both without the site's subfolder. `from` is decoded and has no closing slash; `to` may have a fragment. */
export type Redirect = { from: string; to: string };

/** Plain texts have their placeholders filled; Markdown takes them from `facts` when it is rendered. */
export type Site = Content & {
  facts: Facts & GeneralFacts;
  /** The subfolder of `siteUrl`, which goes before every path. */
  base: string;
  routes: Route[];
  redirects: Redirect[];
  draftLinks: ReadonlySet<string>;
};

/** The law wants the official title wherever a doctor is introduced. */
export const nameAndTitle = ({ name, title }: { name: string; title?: string }) => (title ? `${name}, ${title}` : name);
