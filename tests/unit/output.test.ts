import { brotliCompressSync } from "node:zlib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { brandIn, mentionsPrice } from "../../src/content/checks/wording.ts";
import { generate } from "../../src/generator/generate.ts";
import { contentWith, live, paths } from "../support/content.ts";

const { files } = await generate(contentWith(...live));
const site = "https://www.testpraktijk.test";
const pages = paths.map((path) => [path, files.get(path === "/" ? "index.html" : `${path.slice(1)}.html`)]);
const brotli = (text) => brotliCompressSync(text).length;

test.each(pages)("%s keeps to its byte budgets", (path, html) => {
  expect(brotli(html)).toBeLessThanOrEqual(path === "/behandelingen" ? 20_000 : 14_000);
  const scripts = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => code);
  expect(scripts).toHaveLength(2);
  expect(brotli(scripts.join(""))).toBeLessThanOrEqual(2800);
  expect(html).not.toMatch(/<script[^>]* src=|rel="stylesheet"| style="/);
});

test.each(pages)("%s can be found and shared, without prices", (path, html) => {
  const head = html.slice(0, html.indexOf("</head>"));
  expect(head).toContain(`<link rel="canonical" href="${site}${path}"/>`);
  expect(head).toContain(`<meta property="og:image" content="${site}/delen.png"/>`);
  expect(head).toMatch(/<meta name="description" content="[^"{]{50,}"/);
  expect(html).not.toMatch(/noindex|Voorbeeld/);
  expect(mentionsPrice(head)).toBe(false);
  expect(files.get("sitemap.xml")).toContain(`<loc>${site}${path}</loc>`);
});

test("a link to a part that does not exist gets a warning", async () => {
  const text = "[a](/consultatieplan#nazorgg) [b](/consultatieplan#nazorg) [c](#elders)";
  const { problems } = await generate(contentWith(...live, { "pages/faq.yaml": { "contactNote.text": text } }));
  expect(problems.map(({ message }) => /"(.*)"/.exec(message)[1])).toEqual(["/consultatieplan#nazorgg", "#elders"]);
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

test("the share picture has the size that its tags promise", async () => {
  expect(await sharp(files.get("delen.png")).metadata()).toMatchObject({ width: 1200, height: 630 });
});

test("no file or file name holds a brand name", () => {
  for (const [file, contents] of files) expect(brandIn(`${file} ${contents}`)).toBeUndefined();
});

test("_headers keeps within Cloudflare's limits, and has the same headers as .htaccess", () => {
  const lines = files.get("_headers").split("\n");
  expect(lines.filter((line) => line.startsWith("/")).length).toBeLessThanOrEqual(100);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(2000);
  const everywhere = lines.slice(1, lines.indexOf("/assets/*"));
  expect(everywhere.join()).not.toContain("Cache-Control");
  expect(everywhere.length).toBeGreaterThan(4);
  for (const line of everywhere) expect(files.get(".htaccess")).toContain(line.trim().replace(/: (.*)/, ' "$1"'));
});
