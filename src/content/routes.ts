import { notFoundPath, type PageName, pagePaths, type SitePath } from "./paths.ts";
import type { Article, Content, ExtraPage, Treatment } from "./site.ts";

type Listing = { path: SitePath; title: string };

export type Route = Listing & {
  description?: string;
  /** The page as which analytics counts this one. Without it, nothing is sent. */
  countsAs?: Listing;
} & (
    | { kind: PageName | "notFound" }
    | { kind: "treatment"; treatment: Treatment }
    | { kind: "article"; article: Article }
    | { kind: "extra"; page: ExtraPage }
  );

export const notFound: Route = { kind: "notFound", path: notFoundPath, title: "Pagina niet gevonden" };

/** Every page that the site publishes, the 404 page aside. */
export function routesOf(content: Content): Route[] {
  const page = (kind: PageName, title: string) => {
    const listing = { path: pagePaths[kind], title };
    return { kind, ...listing, description: content[kind].description, countsAs: listing };
  };
  const listingOf = ({ path, title }: Listing) => ({ path, title: `${title} | ${content.practice.name}` });
  const [treatments, blog] = [page("treatmentsPage", "Behandelingen"), page("blog", "Blog")];
  return [
    page("home", content.practice.name),
    page("vision", "Opleidingen arts en visie"),
    page("consultation", "Consultatieplan"),
    treatments,
    blog,
    page("faq", "FAQ"),
    page("contact", "Contact"),
    page("privacy", "Privacy"),
    // Which treatment or article someone reads hints at their health.
    ...content.treatments.map(
      (treatment): Route => ({
        kind: "treatment",
        treatment,
        ...listingOf(treatment),
        description: treatment.summary,
        countsAs: treatments.countsAs,
      }),
    ),
    ...content.articles.map(
      (article): Route => ({
        kind: "article",
        article,
        ...listingOf(article),
        description: article.summary,
        countsAs: blog.countsAs,
      }),
    ),
    ...content.extraPages.map(
      (page): Route => ({
        kind: "extra",
        page,
        ...listingOf(page),
        description: page.description ?? `${page.title}: informatie van ${content.practice.name}.`,
        countsAs: listingOf(page),
      }),
    ),
  ];
}
