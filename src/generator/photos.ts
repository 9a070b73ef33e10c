import { basename } from "node:path";
import sharp from "sharp";
import type { PhotoSource } from "../components/site-context.ts";
import { limits } from "../content/limits.ts";
import type { Photo } from "../content/photos.ts";
import { OwnerError } from "../content/problems.ts";
import { assetName, type Files, remembered } from "./assets.ts";

const widths = [420, 840];
// Every frame on the site is this shape or squarer, so the rest of a photo would never be seen.
const heightPerWidth = 6 / 5;

/** sharp drops all metadata, the GPS position included, unless told to keep it. */
const resize = remembered(async ({ path, width, height }: Photo) => {
  const largest = Math.ceil(Math.min(width, height / heightPerWidth, Math.max(...widths)));
  const sizeOf = (width: number) => ({ width, height: Math.round(width * heightPerWidth) });
  // Decoding is the slow part, so the sizes share one.
  const { data, info } = await sharp(path, { autoOrient: true, limitInputPixels: limits.photoPixels, failOn: "error" })
    // From the top, where a portrait has its head.
    .resize({ ...sizeOf(largest), position: "top" })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => {
      throw new OwnerError(`De foto "${basename(path)}" is beschadigd. Bewaar ze opnieuw, of kies een andere.`);
    });
  const sizes = [...widths.filter((each) => each < largest), largest].map(async (each) => {
    const contents = await sharp(data, { raw: info }).resize(sizeOf(each)).webp({ quality: 78, effort: 3 }).toBuffer();
    // The owner's file name stays private.
    return { file: assetName("foto", "webp", contents), contents, width: each };
  });
  return { ...sizeOf(largest), sizes: await Promise.all(sizes) };
});

export async function buildPhotos(photos: Map<string, Photo>, base: string) {
  const files: Files = new Map();
  const sources = new Map<string, PhotoSource>();
  await Promise.all(
    [...photos].map(async ([name, photo]) => {
      const { sizes, width, height } = await resize(photo);
      for (const { file, contents } of sizes) files.set(file, contents);
      const srcSet = sizes.map((size) => `${base}/${size.file} ${size.width}w`).join(", ");
      sources.set(name, { src: `${base}/${sizes.at(-1)?.file}`, srcSet, width, height });
    }),
  );
  return { files, sources };
}
