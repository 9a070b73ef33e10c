import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { generate } from "../../src/generator/generate.ts";
import { contentWith } from "../support/content.ts";

function withPortrait(typedName, fileName, bytes) {
  const folder = contentWith({ "practice.yaml": { "doctor.portrait": typedName } });
  mkdirSync(dirname(join(folder, "images", fileName)), { recursive: true });
  writeFileSync(join(folder, "images", fileName), bytes);
  return folder;
}

/** Stored on its side with a GPS position, as phones do. Upright, its top half is red. */
function phonePhoto() {
  const halves =
    '<svg width="1600" height="1200"><path d="M0 0h1600v1200H0" fill="blue"/><path d="M0 0h800v1200H0" fill="red"/></svg>';
  return sharp(Buffer.from(halves))
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 3/1 0/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

test("a phone photo under any name comes out upright, in two sizes, without metadata", async () => {
  const bytes = await phonePhoto();
  expect((await sharp(bytes).metadata()).exif).toBeDefined();
  const { files } = await generate(
    withPortrait("/images/privé foto (1).jpg", "Privé Foto (1).JPG".normalize("NFD"), bytes),
  );

  const photos = [...files.keys()].filter((file) => file.endsWith(".webp"));
  expect(files.get("visie.html")).toContain(`srcSet="/${photos[0]} 420w, /${photos[1]} 840w"`);
  expect(photos.join()).not.toMatch(/priv/i);
  for (const file of photos) {
    const { exif, xmp, width, height } = await sharp(files.get(file)).metadata();
    expect([exif, xmp, height / width]).toEqual([undefined, undefined, 1.2]);
    const corner = (top) =>
      sharp(files.get(file))
        .extract({ left: width - 9, top, width: 1, height: 1 })
        .raw()
        .toBuffer();
    expect((await corner(9))[0]).toBeGreaterThan(200);
    expect((await corner(height - 9))[2]).toBeGreaterThan(200);
  }
});

test.each([
  ["IMG_1.HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic", /HEIC-foto. Bewaar ze als JPEG/],
  ["logo.svg", '<svg width="9" height="9"/>', /geen leesbare foto/],
  ["leeg.jpg", "", /geen leesbare foto/],
])("%s gets a Dutch message", async (name, bytes, message) => {
  await expect(generate(withPortrait(name, name, bytes))).rejects.toThrow(message);
});

test("a missing or damaged photo gets a Dutch message", async () => {
  const bytes = await phonePhoto();
  await expect(generate(withPortrait("../practice.yaml", "a.jpg", bytes))).rejects.toThrow(
    "staat niet in de map images",
  );
  await expect(generate(withPortrait("a.jpg", "a.jpg", bytes.subarray(0, -4000)))).rejects.toThrow("beschadigd");
});

test("a JPEG whose second half is zeros is refused, with or without its end marker", async () => {
  const noise = { type: "gaussian", mean: 128, sigma: 30 };
  const bytes = await sharp({ create: { width: 600, height: 720, channels: 3, noise } })
    .jpeg()
    .toBuffer();
  for (const kept of [0, 2]) {
    const damaged = Buffer.from(bytes).fill(0, bytes.length >> 1, bytes.length - kept);
    await expect(generate(withPortrait("a.jpg", "a.jpg", damaged))).rejects.toThrow("beschadigd");
  }
});

test("a half-transparent pixel keeps its colour, and a photo may stand in a folder", async () => {
  const background = { r: 90, g: 60, b: 40, alpha: 0.4 };
  const bytes = await sharp({ create: { width: 1000, height: 1200, channels: 4, background } })
    .png()
    .toBuffer();
  const { files } = await generate(withPortrait("/images/team/a.png", "team/a.png", bytes));
  const photos = [...files].filter(([file]) => file.endsWith(".webp"));
  expect(photos).toHaveLength(2);
  for (const [, contents] of photos) {
    const pixel = (await sharp(contents).raw().toBuffer()).subarray(0, 4);
    for (const [at, value] of [90, 60, 40, 102].entries()) expect(Math.abs(pixel[at] - value)).toBeLessThan(6);
  }
});

test("a logo reaches the site as pixels only, and takes in no file beside it", async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><script>alert(1)</script><path d="M0 0h30v10H0" fill="#00f"/><image href="rood.png" width="30" height="10" preserveAspectRatio="none"/></svg>';
  const folder = contentWith({ "practice.yaml": { logo: "logo.svg" }, "images/logo.svg": () => svg });
  await sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } }).toFile(
    join(folder, "images/rood.png"),
  );
  const { files } = await generate(folder);
  expect(
    [...files].filter(([file, contents]) => file === "favicon.svg" || String(contents).includes("alert(1)")),
  ).toEqual([]);
  for (const [file, left, top] of [
    ["favicon.png", 48, 48],
    ["apple-touch-icon.png", 90, 90],
    ["delen.png", 120, 100],
  ]) {
    const pixel = await sharp(files.get(file)).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
    expect([pixel[0] < 20, pixel[2] > 235], file).toEqual([true, true]);
  }
});

test("past the limits, a photo is refused from its size or header alone", async () => {
  const heavy = withPortrait("a.jpg", "a.jpg", "");
  truncateSync(join(heavy, "images/a.jpg"), 50_000_001);
  await expect(generate(heavy)).rejects.toThrow("groter dan 50 MB");

  const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } })
    .jpeg()
    .toBuffer();
  const frameSize = bytes.indexOf(Buffer.from([0xff, 0xc0])) + 5;
  for (const offset of [0, 2]) bytes.writeUInt16BE(20_000, frameSize + offset);
  await expect(generate(withPortrait("a.jpg", "a.jpg", bytes))).rejects.toThrow("210 megapixels");
});
