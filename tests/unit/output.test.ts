import { brotliCompressSync } from "node:zlib";
import { create } from "fontkit";
import sharp from "sharp";
import { expect, test } from "vitest";
import { brandIn, mentionsPrice } from "../../src/content/checks/wording.ts";
import { loadSources } from "../../src/content/disk/load.ts";
import { linkTargets } from "../../src/content/link-targets.ts";
import { fileOfPage, parts, reservedPaths, treatmentParts } from "../../src/content/paths.ts";
import { parseFiles } from "../../src/content/read-files.ts";
import { frameIds } from "../../src/content/text/anchors.ts";
import { generate } from "../../src/generator/generate.ts";
import { typesetter } from "../../src/generator/outlines.ts";
import { contentWith, entryPaths, live, paths } from "../support/content.ts";
import { grownPractice } from "../support/grown-practice.ts";

const { files } = await generate(contentWith(...live));
const site = "https://www.testpraktijk.test";
const pages = [...paths, ...entryPaths].map((path) => [path, files.get(fileOfPage(path))]);
const brotli = (text) => brotliCompressSync(text).length;

test.each(pages)("%s keeps to its byte budgets", (path, html) => {
  expect(brotli(html)).toBeLessThanOrEqual(path.startsWith("/behandeling") ? 20_000 : 14_000);
  expect(html).not.toMatch(/<script[^>]* src=|rel="stylesheet"| style="/);
});

test("no page has more than 2.8 KB of script, also where it uses every behaviour", async () => {
  const grown = await generate(await grownPractice());
  for (const [file, html] of [...files, ...grown.files].filter(([file]) => /(?<!^404)\.html$/.test(file))) {
    const scripts = [...html.matchAll(/<script(?! type)[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code);
    expect(scripts, file).toHaveLength(2);
    expect(brotli(scripts.join("")), file).toBeLessThanOrEqual(2800);
  }
});

test.each(pages)("%s can be found and shared, without prices", (path, html) => {
  const head = html.slice(0, html.indexOf("</head>"));
  expect(head).toContain(`<link rel="canonical" href="${site}${path}"/>`);
  expect(head).toMatch(/<meta name="description" content="[^"{]{50,}"/);
  expect(html).not.toMatch(/noindex|Voorbeeld/);
  expect(mentionsPrice(head)).toBe(false);
  expect(files.get("sitemap.xml")).toContain(`<loc>${site}${path}</loc>`);
});

test("the 404 page is neither indexed nor in the sitemap", () => {
  expect(files.get("404.html")).toContain("noindex");
  expect(files.get("sitemap.xml")).not.toContain("404");
  expect(files.get("robots.txt")).toContain(`Sitemap: ${site}/sitemap.xml`);
});

test("the structured data holds facts only", () => {
  const [, json] = /ld\+json">(.*?)<\/script>/.exec(files.get("index.html"));
  expect(JSON.parse(json)["@graph"]).toMatchObject([
    { "@type": "WebSite", name: "Testpraktijk" },
    { "@type": "MedicalClinic", telephone: "+3212345678", address: { postalCode: "9000" }, geo: { latitude: 51.0543 } },
  ]);
  expect(json).not.toMatch(/rating|review|offer|price/i);
});

test("the parts that a text may link to are really on their pages", async () => {
  const content = contentWith({ "treatments/filler.yaml": { aftercare: ["Sport niet."] } });
  const built = (await generate(content)).files;
  const targetOf = linkTargets(parseFiles((await loadSources(content)).sources));
  const ids = new Set([
    ...frameIds,
    ...Object.values(parts).map(({ id }) => id),
    ...["filler", "prp"].flatMap((slug) => [
      slug,
      ...[...treatmentParts, "zone-4", "zone-9"].map((part) => `${slug}_${part}`),
    ]),
    "voldoende-slaap",
    "met-welk-doel",
    "doet-een-behandeling-pijn",
  ]);
  const accepted = [...paths, ...entryPaths].flatMap((path) =>
    [...ids].filter((id) => targetOf(`${path}#${id}`).found === "page").map((id) => [path, id]),
  );
  expect(accepted.length).toBeGreaterThan(80);
  expect(accepted.filter(([path, id]) => !built.get(fileOfPage(path)).includes(` id="${id}"`))).toEqual([]);
});

test("each treatment and article has its own title, description and share picture", async () => {
  const tags = ["/", ...entryPaths].map((path) => {
    const html = files.get(fileOfPage(path));
    return [/<title>(.*?)</, /name="description" content="(.*?)"/, /og:image" content="(.*?)"/].map(
      (tag) => tag.exec(html)[1],
    );
  });
  expect(new Set(tags.flat()).size).toBe(tags.length * 3);
  for (const [title, , picture] of tags) {
    expect(title).toContain("Testpraktijk");
    const contents = files.get(picture.replace(`${site}/`, ""));
    expect(await sharp(contents).metadata()).toMatchObject({ width: 1200, height: 630 });
  }
});

test("a share picture draws each letter as itself, and never a box", async () => {
  for (const family of ["Fraunces", "Figtree"]) {
    const set = await typesetter(family);
    const outline = (letter) => set(letter, 9)[0].words[0].path;
    expect(new Set([..."ğgşsŁL漢"].map(outline)).size).toBe(7);
    expect(outline("漢")).toBe("");
  }
});

test("the fonts have the signs of Dutch and French", () => {
  const fonts = [...files].filter(([file]) => file.endsWith(".woff2")).map(([, contents]) => create(contents));
  expect(fonts).toHaveLength(3);
  for (const font of fonts)
    expect([..."«»ÊËŒ…é’€"].filter((sign) => !font.hasGlyphForCodePoint(sign.codePointAt(0)))).toEqual([]);
});

test("every name at the top of the output is reserved", () => {
  expect([...files.keys()].filter((file) => !reservedPaths.includes(`/${file.split("/")[0]}`))).toEqual([]);
});

test("no file or file name holds a brand name", () => {
  for (const [file, contents] of files) expect(brandIn(`${file} ${contents}`)).toBeUndefined();
});
