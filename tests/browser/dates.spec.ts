import { expect, test } from "../support/browser.ts";
import { contentWith } from "../support/content.ts";

const withClosures = () =>
  contentWith({
    "closures.yaml": {
      closures: [
        { from: "01/01/2071", until: "2071-01-04", cover: "Bel dokter Winter." },
        { from: "21/07/2071", until: "21/07/2071", announceFrom: "14/07/2071", cover: "Bel dokter Zomer." },
        { from: "01/01/2020", until: "02/01/2020", cover: "Bel dokter Vroeger." },
      ],
    },
  });

test.use({ timezoneId: "America/Los_Angeles" });

test("the year turns at Belgian midnight, without a rebuild", async ({ page }) => {
  for (const [moment, year] of [
    ["2070-12-31T22:59:00Z", "© 2070"],
    ["2070-12-31T23:00:00Z", "© 2071"],
  ]) {
    await page.clock.setFixedTime(moment);
    await page.goto("/");
    await expect(page.getByRole("contentinfo")).toContainText(year);
  }
});

test("a closure appears and disappears on Belgian time, winter and summer", async ({ page, serve }) => {
  const url = await serve(withClosures());
  for (const [moment, shown] of [
    ["2070-12-31T22:59:00Z", []],
    ["2070-12-31T23:00:00Z", [/van donderdag 1 januari 2071 tot en met zondag 4 januari 2071.*dokter Winter/]],
    ["2071-01-04T22:59:00Z", [/dokter Winter/]],
    ["2071-01-04T23:00:00Z", []],
    ["2071-07-13T21:59:00Z", []],
    ["2071-07-13T22:00:00Z", [/op dinsdag 21 juli 2071.*dokter Zomer/]],
    ["2071-07-21T22:00:00Z", []],
  ]) {
    await page.clock.setFixedTime(moment);
    await page.goto(`${url}/contact`);
    await expect(page.getByRole("complementary", { name: /^Sluiting/ }), moment).toHaveText(shown);
  }
});

test("a closure is decided before anything below it exists", async ({ page, serve }) => {
  await page.addInitScript(() => {
    new MutationObserver(([{ target }]) => {
      if (target.matches("[data-until]")) window.headerExisted ??= !!document.querySelector("header");
    }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  });
  await page.goto(await serve(withClosures()));
  expect(await page.evaluate(() => window.headerExisted)).toBe(false);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("coming closures spell out their dates, and past ones are gone", async ({ page, serve }) => {
    await page.goto(await serve(withClosures()));
    await expect(page.getByRole("complementary", { name: /^Sluiting/ })).toHaveText([/januari 2071/, /juli 2071/]);
  });
});
