import { expect, phone, test } from "../support/browser.ts";
import { articleSlugs, contentWith, entryPaths, treatmentSlugs } from "../support/content.ts";
import { furtherTreatments } from "../support/large-practice.ts";

const targets = (links) => links.evaluateAll((all) => all.map((link) => link.getAttribute("href")));

test("Home links to four pages, each card to its own page, and shows no price", async ({ page }) => {
  await page.goto("/");
  const main = page.getByRole("main");
  await expect(main).toContainText("Alles begint met een gesprek");
  for (const path of ["/visie", "/consultatieplan", "/behandelingen", "/blog"]) {
    await expect(main.locator(`a[href="${path}"]`).first()).toBeVisible();
  }
  expect(await targets(main.locator(".card a"))).toEqual(entryPaths);
  await expect(main).not.toContainText(/€|euro/);
});

for (const viewport of [phone, { width: 1440, height: 900 }]) {
  test(`the phone, the address and the hours are near the top at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto("/");
    const facts = page.locator(".hero .fact-list");
    await expect(facts).toContainText(/000.00.00.00.*Voorbeeldstraat 1.*9 tot 18 uur.*9 tot 12 uur/);
    expect(await targets(facts.getByRole("link"))).toEqual(["tel:+3200000000", expect.stringContaining("/maps/dir/")]);
    await expect(facts.getByText("9 tot 18 uur")).toHaveCSS("font-weight", "600");
    expect((await facts.boundingBox()).y).toBeLessThan(viewport.height);
  });
}

test("without a portrait, the doctor's name stands large in a short band", async ({ page }) => {
  await page.goto("/");
  const band = page.locator(".home__doctor");
  await expect(band.getByRole("heading")).toHaveText("Uw arts");
  await expect(band).toContainText("arts (voorbeeldtitel)");
  await expect(band.locator(".picture")).toHaveCount(0);
  expect((await band.locator(".practitioner__name").boundingBox()).height).toBeGreaterThan(48);
  expect((await band.boundingBox()).height).toBeLessThan(400);
});

test("a grown practice shows its photo at once, every doctor, and its newest articles", async ({ page, grownUrl }) => {
  await page.goto(grownUrl);
  const photo = page.locator(".hero img");
  await expect(photo).toHaveAttribute("fetchpriority", "high");
  await expect(photo).not.toHaveAttribute("loading");
  await expect(page.locator(".hero__arch svg")).toHaveCount(0);
  await expect(page.locator(".practitioner")).toHaveText([/Tess Tester.*huisarts/, /Proefpersoon.*dermatoloog/]);
  await expect(page.locator(".practitioner img")).toHaveCount(2);
  expect(await targets(page.locator(".teasers--articles .card a"))).toEqual([1, 2, 3].map((n) => `/artikel/test-${n}`));
});

const drafts = (folder, slugs) =>
  Object.fromEntries(slugs.map((slug) => [`${folder}/${slug}.yaml`, { published: "nee" }]));

const keeping = (count) =>
  contentWith(drafts("treatments", treatmentSlugs.slice(count)), drafts("articles", articleSlugs.slice(count)));

test("without treatments or articles, Home has no empty section", async ({ page, serve }) => {
  await page.goto(await serve(keeping(0)));
  await expect(page.locator("main h2")).toHaveText(["Uw arts", "Zo verloopt een consultatie"]);
});

for (const [count, content, perRow] of [
  [1, () => keeping(1), [1]],
  [5, () => contentWith(furtherTreatments(1)), [5]],
  [6, undefined, [3, 3]],
  [10, () => contentWith(furtherTreatments(6)), [3, 3, 3, 1]],
]) {
  test(`${count} treatments keep their pictures modest and fit any screen`, async ({ page, serve, grownUrl }) => {
    await page.goto(content ? await serve(content()) : grownUrl);
    const pictures = page.locator(".teasers").first().locator(".picture");
    const boxes = () => pictures.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const tops = (await boxes()).map(({ top }) => top);
    expect([...new Set(tops)].map((row) => tops.filter((top) => top === row).length)).toEqual(perRow);
    for (const width of [320, 768, 1024, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      for (const { height } of await boxes()) expect(height).toBeLessThanOrEqual(290);
    }
  });
}
