import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { parse, stringify } from "yaml";
import { contentWith } from "../tests/support/content.ts";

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

const numbered = (item, copy) => ({ ...item, title: `${item.title} ${copy + 1}` });
const tenfold = (items) => Array.from({ length: 10 }, (_, copy) => items.map((item) => numbered(item, copy))).flat();

/** Ten times the sample's treatments (so its zones), questions and articles (so its tips), each article with a photo. */
export async function largeContent() {
  const folder = contentWith();
  const read = (file) => parse(readFileSync(join(folder, file), "utf8"), { schema: "failsafe" });
  const write = (file, data) => writeFileSync(join(folder, file), stringify(data));

  for (const file of readdirSync(join(folder, "treatments"))) {
    const treatment = read(`treatments/${file}`);
    for (let copy = 1; copy < 10; copy++) {
      write(`treatments/${file.replace(".yaml", `-${copy + 1}.yaml`)}`, numbered(treatment, copy));
    }
  }
  const faq = read("pages/faq.yaml");
  write("pages/faq.yaml", { ...faq, questions: tenfold(faq.questions) });

  const blog = read("pages/blog.yaml");
  const articles = tenfold(blog.articles).map((article, index) => ({ ...article, photo: `foto-${index}.jpg` }));
  write("pages/blog.yaml", { ...blog, articles });
  const grain = await noise(500, 500, 10).toBuffer();
  await Promise.all(articles.map(({ photo }) => writePhoto(join(folder, "images", photo), grain)));
  return folder;
}
