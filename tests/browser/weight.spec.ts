import { expect, phone, test } from "../support/browser.ts";
import { paths } from "../support/content.ts";

test.use({ viewport: phone });

for (const path of paths) {
  test(`a first load of ${path} weighs 43 KB or less, headers included`, async ({ page, liveUrl }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request));
    await page.goto(liveUrl + path);
    await page.evaluate(() => document.fonts.ready);
    // A headless browser may skip the icon, so it is asked for here.
    await page.evaluate(() => fetch("/favicon.svg").then((response) => response.text()));
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    expect(requests.filter((request) => request.resourceType() === "font").length).toBeGreaterThanOrEqual(2);
    const total = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
    expect(total).toBeLessThanOrEqual(43_000);
  });
}

test("nothing jumps when the fonts and the rest of the page arrive after the first screen", async ({
  page,
  liveUrl,
}) => {
  const painted = () => page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await page.route("**/*.woff2", (route) => painted().then(() => route.continue()));
  for (const path of paths) {
    await page.goto(liveUrl + path);
    const shift = await page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    // Not 0, because the fallback fonts differ between machines.
    expect(shift, path).toBeLessThan(0.1);
  }
});
