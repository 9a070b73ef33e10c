import { basename } from "node:path";
import sharp, { type ResizeOptions } from "sharp";
import type { PhotoSource } from "../components/site-context.ts";
import { type Photo, photoInput } from "../content/disk/photos.ts";
import { limits } from "../content/limits.ts";
import { OwnerError } from "../content/problems.ts";
import { type PhotoFrame, type PhotoRef, photoKey } from "../content/values/photo.ts";
import { assetName, type Files, remembered } from "./assets.ts";

/** The widths to make, and the tallest that the largest may be. Only a portrait is cut to fill that box. */
const frames: Record<PhotoFrame, { widths: number[]; height: number }> = {
  portrait: { widths: [420, 840], height: 1008 },
  whole: { widths: [480, 800, 1280], height: 1280 },
  logo: { widths: [600], height: 600 },
};

// Some phones write JPEGs with these slips, and the picture is whole all the same.
const harmlessWarning = /Invalid SOS parameters|\b\d{1,2} extraneous bytes/;

/** The upright pixels at their largest useful size. sharp drops all metadata, the GPS position included. */
export const decode = remembered(async ({ path, frame, width, height }: Photo) => {
  const box = { width: Math.max(...frames[frame].widths), height: frames[frame].height };
  const shrink = Math.min(1, width / box.width, height / box.height);
  const size: ResizeOptions =
    frame === "portrait"
      ? // From the top, where a portrait has its head.
        { width: Math.ceil(box.width * shrink), height: Math.ceil(box.height * shrink), position: "top" }
      : { ...box, fit: "inside", withoutEnlargement: frame !== "logo" };
  const input = await photoInput(path, frame);
  const read = (failOn: "warning" | "error") =>
    sharp(input, { autoOrient: true, limitInputPixels: limits.photoPixels, failOn })
      .resize(size)
      .toColourspace("srgb")
      .raw()
      .toBuffer({ resolveWithObject: true });
  const { data, info } = await read("warning")
    .catch((error: Error) => (harmlessWarning.test(error.message) ? read("error") : Promise.reject(error)))
    .catch(() => {
      throw new OwnerError(`De foto "${basename(path)}" is beschadigd. Bewaar ze opnieuw, of kies een andere.`);
    });
  // Not all of `info`: its `premultiplied` tells how sharp resized, not what these pixels are.
  const raw = { width: info.width, height: info.height, channels: info.channels };
  return { ...raw, image: () => sharp(data, { raw }) };
});

const resize = remembered(async (photo: Photo) => {
  const { width, height, image } = await decode(photo);
  // A header shows a logo at most 48 px high.
  const largest = photo.frame === "logo" ? Math.min(width, Math.ceil((144 * width) / height)) : width;
  const sizes = [...frames[photo.frame].widths.filter((each) => each < largest), largest].map(async (each) => {
    const contents = await image().resize(each).webp({ quality: 78, effort: 3 }).toBuffer();
    // The owner's file name stays private.
    return { file: assetName("foto", "webp", contents), contents, width: each };
  });
  return { width, height, sizes: await Promise.all(sizes) };
});

export async function buildPhotos(photos: Map<string, Photo>, base: string) {
  const resized = await Promise.all([...photos].map(async ([key, photo]) => ({ key, ...(await resize(photo)) })));
  const files: Files = new Map(resized.flatMap(({ sizes }) => sizes.map(({ file, contents }) => [file, contents])));
  const sources = new Map<string, PhotoSource>();
  for (const { key, sizes, width, height } of resized) {
    const srcSet = sizes.map((size) => `${base}/${size.file} ${size.width}w`).join(", ");
    sources.set(key, { src: `${base}/${sizes.at(-1)?.file}`, srcSet, width, height });
  }
  return { files, photoSource: (ref: PhotoRef) => sources.get(photoKey(ref)) };
}
