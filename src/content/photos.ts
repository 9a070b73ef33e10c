import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { limits } from "./limits.ts";
import { OwnerError } from "./problems.ts";

/** `width` and `height` are those of the upright picture. `version` changes when the file does. */
export type Photo = { path: string; version: string; width: number; height: number };

const comparable = (name: string) => name.normalize().toLowerCase();

/** Finds a photo and reads its header only. The editor stores the name with a folder before it. */
export async function readPhoto(folder: string, typed: string): Promise<Photo> {
  const name = typed.replace(/^.*[/\\]/, "");
  const files = await readdir(folder).catch((): string[] => []);
  // The owner's computer ignores case and accent encoding; the host that builds the site does not.
  const file = files.includes(name) ? name : files.find((each) => comparable(each) === comparable(name));
  if (!file) throw new OwnerError(`De foto "${name}" staat niet in de map images. Zet ze daar, of verbeter de naam.`);

  const path = join(folder, file);
  const { size, mtimeMs } = await stat(path);
  if (size > limits.photoBytes) {
    throw new OwnerError(`"${name}" is groter dan ${limits.photoBytes / 1e6} MB. Bewaar de foto kleiner.`);
  }
  const header = await sharp(path, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (header?.compression === "hevc" || (!header && /\.hei[cf]$/i.test(name))) {
    throw new OwnerError(`"${name}" is een HEIC-foto. Bewaar ze als JPEG, of voeg ze toe via de editor.`);
  }
  if (!header || !["jpeg", "png", "webp", "heif"].includes(header.format)) {
    throw new OwnerError(`"${name}" is geen leesbare foto. Gebruik een JPEG, PNG of WebP.`);
  }
  if (header.width * header.height > limits.photoPixels) {
    throw new OwnerError(`"${name}" heeft meer dan ${limits.photoPixels / 1e6} megapixels. Bewaar de foto kleiner.`);
  }
  return { path, version: `${path}:${size}:${mtimeMs}`, ...header.autoOrient };
}
