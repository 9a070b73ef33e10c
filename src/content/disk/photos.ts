import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import sharp from "sharp";
import { limits } from "../limits.ts";
import { OwnerError } from "../problems.ts";
import { missingPhoto, type PhotoFrame, type PhotoRef, photoLookup } from "../values/photo.ts";
import { filesIn } from "./folder.ts";

/** `width` and `height` are those of the upright picture. `version` changes when the file does. */
export type Photo = { path: string; frame: PhotoFrame; version: string; width: number; height: number };

/** Finds a photo below `folder`, and reads its header only. */
export function photoFinder(folder: string) {
  const find = photoLookup(existsSync(folder) ? filesIn(folder) : []);
  return ({ name, frame }: PhotoRef) => {
    const file = find(name);
    if (!file) throw new OwnerError(missingPhoto(name));
    return readHeader(join(folder, file), frame);
  };
}

/** A logo may be an SVG, which could take in the files beside it if it were opened by its path. */
export const photoInput = async (path: string, frame: PhotoFrame) => (frame === "logo" ? readFile(path) : path);

async function readHeader(path: string, frame: PhotoFrame): Promise<Photo> {
  const name = basename(path);
  const { size, mtimeMs } = await stat(path);
  if (size > limits.photoBytes) {
    throw new OwnerError(`"${name}" is groter dan ${limits.photoBytes / 1e6} MB. Bewaar de foto kleiner.`);
  }
  const header = await sharp(await photoInput(path, frame), { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (header?.compression === "hevc" || (!header && /\.hei[cf]$/i.test(name))) {
    throw new OwnerError(`"${name}" is een HEIC-foto. Bewaar ze als JPEG, of voeg ze toe via de editor.`);
  }
  const isLogo = frame === "logo";
  if (!header || !["jpeg", "png", "webp", "heif", isLogo && "svg"].includes(header.format)) {
    throw new OwnerError(
      `"${name}" is geen leesbare foto. Gebruik een ${isLogo ? "SVG of PNG" : "JPEG, PNG of WebP"}.`,
    );
  }
  if (header.width * header.height > limits.photoPixels) {
    throw new OwnerError(`"${name}" heeft meer dan ${limits.photoPixels / 1e6} megapixels. Bewaar de foto kleiner.`);
  }
  return { path, frame, version: `${path}:${size}:${mtimeMs}`, ...header.autoOrient };
}
