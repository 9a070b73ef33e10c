import { loadContent } from "../content/disk/load.ts";
import type { Photo } from "../content/disk/photos.ts";
import { generatedFiles } from "../content/paths.ts";
import { formatProblems, OwnerError, stopsBuild } from "../content/problems.ts";
import type { Sources } from "../content/read-files.ts";
import type { Site } from "../content/site.ts";
import { photoKey } from "../content/values/photo.ts";
import { zoneSheet } from "../illustrations/zone-sheet.tsx";
import { assetName, type Files } from "./assets.ts";
import { robots, sitemap } from "./findability.ts";
import { buildFonts } from "./fonts.ts";
import { securityHeaders } from "./headers.ts";
import { hostFiles } from "./host-files.ts";
import { buildIcons } from "./icons.tsx";
import { renderPages } from "./pages.tsx";
import { buildPhotos } from "./photos.ts";
import { buildScripts } from "./scripts.ts";
import { buildSharePictures } from "./share-pictures.tsx";
import { versionFile } from "./version.ts";

/**
 * Turns a content folder into the files of its site, in memory. `problems` lists what does not stop the build.
 * Content that may not be published throws an OwnerError with the whole list.
 */
export async function generate(contentFolder: string) {
  const { site, live, problems, photos, sources } = await loadContent(contentFolder);
  if (!site || problems.some((problem) => stopsBuild(problem, live))) {
    throw new OwnerError(`${formatProblems(problems)}\n\nDe site is niet gebouwd. Verbeter dit en probeer opnieuw.`);
  }
  return { files: await siteFiles(site, photos, sources), problems, live };
}

async function siteFiles(site: Site, sourcePhotos: Map<string, Photo>, sources: Sources) {
  const { practice, base } = site;
  const logo = practice.logo && sourcePhotos.get(photoKey(practice.logo));
  const [photos, scripts, fonts, icons, { sharePictureOf, ...shares }] = await Promise.all([
    buildPhotos(sourcePhotos, base),
    buildScripts(),
    buildFonts(base),
    buildIcons(logo),
    buildSharePictures(site, logo),
  ]);
  const fontCss = fonts.map((font) => font.css).join("");
  const zones = Buffer.from(zoneSheet(site.treatments));
  const zonesFile = assetName("zones", "svg", zones);
  const context = { ...site, now: Date.now(), photoSource: photos.photoSource, zoneSheetUrl: `${base}/${zonesFile}` };
  const pages = renderPages(context, { scripts, fontCss, sharePictureOf });

  const files: Files = new Map([
    ...pages.map(({ file, html }) => [file, html] as const),
    ...fonts.map(({ file, contents }) => [file, contents] as const),
    [zonesFile, zones],
    ...photos.files,
    ...icons,
    ...shares.files,
    [generatedFiles.serviceWorker, scripts["service-worker"]],
    [generatedFiles.sitemap, sitemap(site)],
    [generatedFiles.robots, robots(site)],
    [generatedFiles.version, await versionFile(sources)],
  ]);
  const security = securityHeaders(
    practice,
    pages.map((page) => page.inline),
  );
  return new Map([...files, ...hostFiles(site, security)]);
}
