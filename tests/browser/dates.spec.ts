import { expect, test } from "../support/browser.ts";
import { contentWith } from "../support/content.ts";
import { day } from "../support/grown-practice.ts";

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

test("an announcement shows under its own heading, on its own days", async ({ page, grownUrl }) => {
  for (const [offset, shown] of [
    [-2, []],
    [-1, [/Werken in de Teststraat.*zijingang/]],
    [20, [/zijingang/]],
    [21, []],
  ]) {
    await page.clock.setFixedTime(`${day(offset)}T11:00:00Z`);
    await page.goto(`${grownUrl}/faq`);
    await expect(page.getByRole("complementary", { name: /^Mededeling/ }), `day ${offset}`).toHaveText(shown);
  }
});

test("every dated part is decided as it is parsed, so that none can move the page", async ({ page, grownUrl }) => {
  await page.addInitScript(() => {
    const undecided = () => document.querySelectorAll("[data-until]:not([data-when])").length;
    document.addEventListener("readystatechange", () => {
      window.undecided ??= undecided();
    });
  });
  await page.goto(`${grownUrl}/consultatieplan`);
  expect(await page.locator("[data-until]").count()).toBeGreaterThan(3);
  expect(await page.evaluate(() => window.undecided)).toBe(0);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("coming closures spell out their dates, and past ones are gone", async ({ page, serve }) => {
    await page.goto(await serve(withClosures()));
    await expect(page.getByRole("complementary", { name: /^Sluiting/ })).toHaveText([/januari 2071/, /juli 2071/]);
  });

  test("an announcement spells out its dates", async ({ page, grownUrl }) => {
    await page.goto(grownUrl);
    await expect(page.getByText(/Dit bericht geldt van .+ tot en met/)).toBeVisible();
  });
});
