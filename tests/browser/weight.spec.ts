import { expect, phone, test } from "../support/browser.ts";
import { entryPaths, paths } from "../support/content.ts";

test.use({ viewport: phone });

const pages = [...paths, ...entryPaths];

for (const path of pages) {
  test(`a first load of ${path} has 43 KB or less of response bodies`, async ({ page, liveUrl }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request));
    await page.goto(liveUrl + path);
    await page.evaluate(() => document.fonts.ready);
    // A headless browser may skip the icon, so it is asked for here.
    await page.evaluate(() => fetch("/favicon.svg").then((response) => response.text()));
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    expect(requests.filter((request) => request.resourceType() === "font").length).toBeGreaterThanOrEqual(2);
    const total = sizes.reduce((sum, size) => sum + size.responseBodySize, 0);
    expect(total).toBeLessThanOrEqual(43_000);
  });
}

const layoutShift = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

for (const viewport of [{ width: 360, height: 740 }, phone, { width: 1440, height: 900 }]) {
  test(`nothing jumps at ${viewport.width} px when fonts and photos arrive after the first screen`, async ({
    page,
    liveUrl,
    grownUrl,
  }) => {
    await page.setViewportSize(viewport);
    const painted = () => page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
    await page.route("**/*.{woff2,webp}", (route) => painted().then(() => route.continue()));
    const grown = ["/", "/visie", "/contact", "/blog", "/artikel/test-2", "/annuleren"];
    for (const url of [...pages.map((path) => liveUrl + path), ...grown.map((path) => grownUrl + path)]) {
      await page.goto(url);
      // Not 0, because a line may wrap differently in the real font.
      expect.soft(await layoutShift(page), url).toBeLessThanOrEqual(0.02);
    }
  });
}

/** Runs in the page. Parses it again, with a paint before each of the first blocks. */
async function arriveInPieces(html) {
  const pieces = html.split(/(?=<(?:li|p|h\d|div|section|nav|ul)[ >])/);
  document.open();
  for (const piece of [...pieces.slice(0, 90), pieces.slice(90).join("")]) {
    document.write(piece);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
  document.close();
}

for (const viewport of [phone, { width: 1440, height: 900 }]) {
  test(`nothing jumps at ${viewport.width} px when a page arrives in pieces`, async ({ page, liveUrl, grownUrl }) => {
    test.slow();
    await page.setViewportSize(viewport);
    for (const url of [...pages.map((path) => liveUrl + path), ...paths.map((path) => grownUrl + path)]) {
      const html = await (await page.goto(url)).text();
      const before = await layoutShift(page);
      await page.evaluate(arriveInPieces, html);
      expect.soft((await layoutShift(page)) - before, url).toBeLessThanOrEqual(0.02);
    }
  });
}
