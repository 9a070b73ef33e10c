import { notFoundPath, type PageName, pagePaths, type SitePath } from "./paths.ts";
import type { Content } from "./site.ts";

type Listing = { path: SitePath; title: string };

export type Route = Listing & {
  description?: string;
  /** The page as which analytics counts this one. Without it, nothing is sent. */
  countsAs?: Listing;
} & { kind: PageName | "notFound" };

export const notFound: Route = { kind: "notFound", path: notFoundPath, title: "Pagina niet gevonden" };

/** Every page that the site publishes, the 404 page aside. */
export function routesOf(content: Content): Route[] {
  const page = (kind: PageName, title: string): Route => {
    const listing = { path: pagePaths[kind], title };
    return { kind, ...listing, description: content[kind].description, countsAs: listing };
  };
  return [
    page("home", content.practice.name),
    page("vision", "Opleidingen arts en visie"),
    page("consultation", "Consultatieplan"),
    page("treatmentsPage", "Behandelingen"),
    page("blog", "Blog"),
    page("faq", "FAQ"),
    page("contact", "Contact"),
    page("privacy", "Privacy"),
  ];
}
