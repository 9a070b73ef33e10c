import { join } from "node:path";
import sharp from "sharp";
import { change } from "../tests/support/content.ts";
import { largePractice } from "../tests/support/large-practice.ts";

const noise = (width, height, sigma) =>
  sharp({ create: { width, height, channels: 3, noise: { type: "gaussian", mean: 128, sigma } } }).png();

/** Random shapes under sensor grain: 12 megapixels that compress about as badly as a phone's. */
async function writePhoto(path, grain) {
  await sharp(await noise(200, 150, 50).toBuffer())
    .resize(4000, 3000)
    .composite([{ input: grain, tile: true, blend: "overlay" }])
    .jpeg({ quality: 90 })
    .toFile(path);
}

/** The large practice, with a photo in 30 of its articles. */
export async function largeWithPhotos() {
  const folder = largePractice();
  const grain = await noise(500, 500, 10).toBuffer();
  for (let number = 1; number <= 30; number++) {
    change(folder, { [`articles/test-${number}.yaml`]: { photo: `foto-${number}.jpg` } });
    await writePhoto(join(folder, "images", `foto-${number}.jpg`), grain);
  }
  return folder;
}
