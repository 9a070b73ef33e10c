import { loadContent } from "../content/load.ts";
import type { Photo } from "../content/photos.ts";
import { formatProblems, OwnerError, stopsBuild } from "../content/problems.ts";
import { nameAndTitle, type Site } from "../content/site.ts";
import type { Files } from "./assets.ts";
import { robots, sitemap } from "./findability.ts";
import { buildFonts } from "./fonts.ts";
import { strandedLinks } from "./fragments.ts";
import { securityHeaders } from "./headers.ts";
import { headersFile, htaccess } from "./host-files.ts";
import { renderPages } from "./pages.tsx";
import { buildPhotos } from "./photos.ts";
import { buildPictures } from "./pictures.tsx";
import { buildScripts } from "./scripts.ts";

/**
 * Turns a content folder into the files of its site, in memory. `problems` lists what does not stop the build.
 * Content that may not be published throws an OwnerError with the whole list.
 */
export async function generate(contentFolder: string) {
  const { site, live, problems, photos } = await loadContent(contentFolder);
  if (!site || problems.some((problem) => stopsBuild(problem, live))) {
    throw new OwnerError(`${formatProblems(problems)}\n\nDe site is niet gebouwd. Verbeter dit en probeer opnieuw.`);
  }
  const { files, warnings } = await siteFiles(site, photos);
  return { files, problems: [...problems, ...warnings], live };
}

async function siteFiles(site: Site, sourcePhotos: Map<string, Photo>) {
  const { practice } = site;
  const base = new URL(practice.siteUrl).pathname.replace(/\/$/, "");
  const [photos, scripts, fonts, pictures] = await Promise.all([
    buildPhotos(sourcePhotos, base),
    buildScripts(),
    buildFonts(base),
    buildPictures(site.home.eyebrow, practice.name, nameAndTitle(practice.doctor)),
  ]);
  const fontCss = fonts.map((font) => font.css).join("");
  const context = { ...site, base, now: Date.now(), photos: photos.sources };
  const pages = renderPages(context, scripts, fontCss);

  const files: Files = new Map([
    ...pages.map(({ file, html }) => [file, html] as const),
    ...fonts.map(({ file, contents }) => [file, contents] as const),
    ...photos.files,
    ...pictures,
    ["service-worker.js", scripts.serviceWorker],
    ["sitemap.xml", sitemap(site)],
    ["robots.txt", robots(site)],
  ]);
  const security = securityHeaders(
    practice,
    pages.map((page) => page.inline),
  );
  files.set("_headers", headersFile(security, base, [...files.keys()]));
  files.set(".htaccess", htaccess(security, base));
  return { files, warnings: strandedLinks(pages, base) };
}
