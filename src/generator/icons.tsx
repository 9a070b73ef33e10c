import { renderToStaticMarkup } from "react-dom/server";
import sharp, { type Sharp } from "sharp";
import type { Photo } from "../content/disk/photos.ts";
import { generatedFiles } from "../content/paths.ts";
import { Favicon } from "../illustrations/Favicon.tsx";
import { page } from "../illustrations/palette.ts";
import { type Files, remembered } from "./assets.ts";
import { decode } from "./photos.ts";

/** The logo as pixels, or else the arch. The owner's own SVG is never served: it could hold a script. */
export const buildIcons = remembered(async (logo?: Photo): Promise<Files> => {
  const arch = renderToStaticMarkup(<Favicon />);
  const image = logo ? (await decode(logo)).image : () => sharp(Buffer.from(arch));
  // A dark logo would vanish in a dark tab, and iOS puts black behind an icon.
  const onPage = (size: number, margin: number) =>
    image()
      .flatten({ background: page })
      .resize(size - 2 * margin, size - 2 * margin, { fit: "contain", background: page })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background: page });
  const png = (icon: Sharp) => icon.png({ palette: true }).toBuffer();
  const files: Files = new Map([
    [generatedFiles.favicon, await png(logo ? onPage(96, 4) : image().resize(96))],
    [generatedFiles.touchIcon, await png(onPage(180, 20))],
  ]);
  return logo ? files : files.set(generatedFiles.vectorFavicon, arch);
});
