import { brotliCompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { generate } from "../../src/generator/generate.ts";
import { largePractice } from "../support/large-practice.ts";

const { files } = await generate(largePractice());

test("10 treatments and 200 articles each get a page", () => {
  const pagesIn = (folder) => [...files.keys()].filter((file) => file.startsWith(folder)).length;
  expect([pagesIn("behandeling/"), pagesIn("artikel/")]).toEqual([10, 200]);
});

test.each([
  ["index.html", 14_000],
  ["blog.html", 20_000],
  ["behandelingen.html", 25_000],
])("%s then stays within %i bytes", (file, bytes) => {
  expect(brotliCompressSync(files.get(file)).length).toBeLessThanOrEqual(bytes);
});

test("_headers then keeps within Cloudflare's limits", () => {
  const lines = files.get("_headers").split("\n");
  expect(lines.filter((line) => line.startsWith("/")).length).toBeLessThanOrEqual(100);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(2000);
});
