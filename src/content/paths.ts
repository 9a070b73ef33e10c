/** Every address of the site. A link in a component takes a `SitePath`, so a mistyped one is a type error. */

export const pagePaths = {
  home: "/",
  vision: "/visie",
  consultation: "/consultatieplan",
  treatmentsPage: "/behandelingen",
  blog: "/blog",
  faq: "/faq",
  contact: "/contact",
  privacy: "/privacy",
} as const;

export type PageName = keyof typeof pagePaths;
export type PagePath = (typeof pagePaths)[PageName];

/** The parts of a page that components and the owner's texts may link to. */
export const parts = {
  aftercare: { page: pagePaths.consultation, id: "nazorg" },
  urgentCare: { page: pagePaths.consultation, id: "dringende-hulp" },
  /** With an underscore, which no treatment's slug has. */
  priceList: { page: pagePaths.treatmentsPage, id: "alle_prijzen" },
  legalFacts: { page: pagePaths.contact, id: "wettelijke-gegevens" },
  website: { page: pagePaths.privacy, id: "website" },
} as const;

declare const computed: unique symbol;
/** A path made by one of the functions below. No literal has this type. */
export type ComputedPath = string & { [computed]: true };
export type SitePath = PagePath | ComputedPath;

export const partPath = ({ page, id }: { page: SitePath; id: string }) => `${page}#${id}` as ComputedPath;

/** Singular, because Apache redirects without end when a folder has the name of a page. */
export const entryFolders = { treatment: "behandeling", article: "artikel" } as const;

export const treatmentPath = (slug: string) => `/${entryFolders.treatment}/${slug}` as ComputedPath;
export const articlePath = (slug: string) => `/${entryFolders.article}/${slug}` as ComputedPath;
export const extraPath = (slug: string) => `/${slug}` as ComputedPath;

export const notFoundPath = extraPath("404");
/** Always leads to the online agenda. */
export const bookingPath = "/afspraak";

export const fileOfPage = (path: string) => (path === "/" ? "index.html" : `${path.slice(1)}.html`);

export const assetFolder = "assets";

/** What the build writes beside the pages and the assets. */
export const generatedFiles = {
  favicon: "favicon.png",
  vectorFavicon: "favicon.svg",
  touchIcon: "apple-touch-icon.png",
  sharePicture: "delen.png",
  serviceWorker: "service-worker.js",
  sitemap: "sitemap.xml",
  robots: "robots.txt",
  version: "versie.json",
  headers: "_headers",
  redirects: "_redirects",
  htaccess: ".htaccess",
  assetsIgnore: ".assetsignore",
  manifest: ".praktijksite",
} as const;

/** No extra page or old address may take one of these. */
export const reservedPaths: string[] = [
  ...[...Object.values(pagePaths), notFoundPath].flatMap((path) => [path, `/${fileOfPage(path)}`]),
  ...[...Object.values(entryFolders), assetFolder, "index", ...Object.values(generatedFiles)].map((name) => `/${name}`),
  bookingPath,
];

/** The sections of a treatment. Their ids are the same on its page and in its dialog. */
export const treatmentParts = [
  "wat",
  "doel",
  "duur",
  "bijwerkingen",
  "effect",
  "niet-geschikt",
  "contra-indicaties",
  "kosten",
  "zones",
  "nazorg",
  "alarmsignalen",
] as const;

export type TreatmentPart = (typeof treatmentParts)[number];

/** No slug holds an underscore, so these ids are never another entry's. */
export const treatmentPartId = (slug: string, part: TreatmentPart | `zone-${number}`) => `${slug}_${part}`;
