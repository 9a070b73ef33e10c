import { allMarked, markOf } from "../../../browser/marks.ts";
import type { PageContext } from "../../../components/site-context.ts";
import { type ZoneDrawing, zoneDrawings } from "../../../content/drawings.ts";
import { collectionOf, fixedFiles, pageOf } from "../../../content/files.ts";
import { pagePaths } from "../../../content/paths.ts";
import type { Site } from "../../../content/site.ts";
import { startOfBelgianDay } from "../../../content/values/date.ts";
import { zoneSheet } from "../../../illustrations/zone-sheet.tsx";
import { renderBody } from "../../../pages/render.tsx";
import { pageCss } from "../../../styles/page-css.ts";

/** With every drawing, so that it is made once. */
const allZones = (Object.keys(zoneDrawings) as ZoneDrawing[]).map((image) => ({ image }));
let zoneSheetUrl: string | undefined;

/** Where to look for a file's texts. An entry's page has all of them, but the portrait is not on Contact. */
export const pathsFor = (file: string) => [
  ...new Set([pageOf(file) ?? "/", ...(collectionOf(file) ? [] : Object.values(pagePaths))]),
];

/** A page as the generator renders it, and as the site's script then leaves it. */
export function renderPage(site: Site, path: string, file: string, photoSource: PageContext["photoSource"]) {
  const route = site.routes.find((each) => each.path === path);
  if (!route) return;
  // While she edits them, closures and announcements show whatever their dates.
  const periods = file === fixedFiles.closures.file ? Object.values(site.closures).flat() : [];
  const now = Math.min(Date.now(), ...periods.map(({ until }) => startOfBelgianDay(until)));
  zoneSheetUrl ??= URL.createObjectURL(new Blob([zoneSheet([{ zones: allZones }])], { type: "image/svg+xml" }));
  const { body: html, sheets } = renderBody({ ...site, route, now, photoSource, zoneSheetUrl });
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const part of allMarked("until", body)) {
    part.dataset.when = periods.length || Number(markOf(part, "from")) <= now ? "now" : "not";
  }
  for (const embedded of body.querySelectorAll("iframe, noscript")) embedded.remove();
  return { path, body, css: pageCss(sheets) };
}
