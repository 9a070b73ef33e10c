import { collectionOf, collections, fixedFiles } from "../../content/files.ts";
import { formatOf } from "../../content/migration/format.ts";
import { migrate } from "../../content/migration/migrate.ts";
import type { Problem } from "../../content/problems.ts";
import type { Sources } from "../../content/read-files.ts";
import { type Reading, readSite } from "../../content/read-site.ts";
import { missingPhoto, photoLookup } from "../../content/values/photo.ts";
import type { Content } from "./repository.ts";

/** What `check` says of this content. The build opens each photo; the editor goes by its name. */
export function check({ sources, photos }: Content, preview?: string): Reading {
  const reading = readSite(sources, { preview });
  const find = photoLookup(photos);
  const ofPhotos = reading.photos.flatMap(({ name, frame, place }): Problem[] => {
    if (name.startsWith("blob:")) return [];
    if (!find(name)) return [{ severity: "error", ...place, message: missingPhoto(name) }];
    if (/\.(?:jpe?g|png|webp|avif)$/i.test(name) || (frame === "logo" && /\.svg$/i.test(name))) return [];
    return [{ severity: "error", ...place, message: `"${name}" kan hier niet. Gebruik een JPEG, PNG of WebP.` }];
  });
  return { ...reading, problems: [...reading.problems, ...ofPhotos] };
}

export const upgradeStep =
  "De blog en de artikels staan nog in de vorm van de vorige versie. Laat wie uw site installeerde één keer deze opdracht geven in uw map: npx --no praktijksite init. Al het andere kunt u gewoon wijzigen.";

/** Format 1 keeps its articles inside the blog, and only `init` moves them out. A blog that it cannot read is mended first. */
export const needsUpgrade = (file: string, sources: Sources) =>
  (file === fixedFiles.blog.file || collectionOf(file) === collections.articles) &&
  formatOf(sources) === 1 &&
  !migrate(sources).problems.length;
