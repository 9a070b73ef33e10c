import { expect, phone, test } from "../support/browser.ts";
import { entryPaths, paths } from "../support/content.ts";
import { print } from "../support/print.ts";

test.use({ viewport: phone });

/** Keeps the page loading. Gives the function that lets it finish. */
async function holdFonts(page) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.woff2", (route) => released.then(() => route.continue()));
  return async () => {
    release();
    await page.waitForLoadState("load");
    await frames(page);
  };
}

const frames = (page) =>
  page.evaluate(async () => {
    for (let count = 0; count < 10; count++) await new Promise(requestAnimationFrame);
  });
const topOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top);

test("once a page has loaded, no part of it waits to be drawn", async ({ page }) => {
  for (const path of [...paths, ...entryPaths]) {
    await page.goto(path);
    const waiting = await page.evaluate(() =>
      [...document.querySelectorAll("body *")]
        .filter((element) => element.checkVisibility() && !element.checkVisibility({ contentVisibilityAuto: true }))
        .map((element) => element.className),
    );
    expect(waiting, path).toEqual([]);
  }
});

test("once a page has loaded, its scripts have run, also where it was never painted", async ({ page, liveUrl }) => {
  await page.clock.setFixedTime("2071-03-05T12:00:00Z");
  // As in a tab in the background.
  await page.addInitScript(() => Object.assign(window, { requestAnimationFrame() {} }));
  await page.goto(`${liveUrl}/behandelingen`);
  expect(await page.getByRole("contentinfo").textContent()).toContain("2071");
  expect(await page.locator("script[type=speculationrules]").count()).toBe(1);
  expect(await print(page)).toEqual([expect.stringContaining("5 maart 2071")]);
});

test("urgent help can be reached while the page loads, and stays in place after", async ({ page }) => {
  const finish = await holdFonts(page);
  await page.goto("/consultatieplan", { waitUntil: "domcontentloaded" });
  await page.getByRole("main").getByRole("link", { name: "Dringende hulp" }).first().click();
  const heading = page.getByRole("heading", { name: "Dringende hulp", level: 2 }).first();
  await frames(page);
  expect(await topOf(heading)).toBeGreaterThanOrEqual(0);
  expect(await topOf(heading)).toBeLessThan(100);
  await finish();
  expect(await topOf(heading)).toBeGreaterThanOrEqual(0);
  expect(await topOf(heading)).toBeLessThan(100);
});

for (const [path, title] of [
  ["/", "Gezondheid begint thuis"],
  ["/behandeling/spierontspanner", "Eerst een kennismaking"],
]) {
  test(`a slow reload of ${path} returns to where the visitor was`, async ({ page }) => {
    await page.goto(path);
    const heading = page.getByRole("heading", { name: title });
    await heading.evaluate((element) => element.scrollIntoView());
    await frames(page);
    const before = await topOf(heading);
    const finish = await holdFonts(page);
    await page.reload({ waitUntil: "domcontentloaded" });
    await frames(page);
    await finish();
    expect(Math.abs((await topOf(heading)) - before)).toBeLessThan(40);
  });
}

test("the browser takes up the rules that prefetch the site's own pages", async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const candidates = new Set();
  session.on("Preload.preloadingAttemptSourcesUpdated", ({ preloadingAttemptSources }) => {
    for (const { key } of preloadingAttemptSources) candidates.add(key.url);
  });
  await session.send("Preload.enable");
  await page.goto("/");
  await expect.poll(() => [...candidates]).toContain(new URL("/behandelingen", page.url()).href);
  expect([...candidates].filter((url) => !url.startsWith(page.url()))).toEqual([]);
});
