import { execFileSync } from "node:child_process";
import { expect, test } from "../support/browser.ts";
import { debianProgram } from "../support/chromium.ts";

/** The text of each printed sheet. */
async function print(page) {
  const pdftotext = debianProgram("pdftotext", "poppler-utils");
  test.skip(!pdftotext, "Needs pdftotext, from poppler");
  const input = await page.pdf({ preferCSSPageSize: true });
  const text = execFileSync(pdftotext, ["-raw", "-", "-"], { input, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((sheet) => sheet.replace(/\s+/g, " "));
}

test("closed answers print, banners and bars do not", async ({ page, liveUrl }) => {
  await page.goto(`${liveUrl}/faq`);
  const text = (await print(page)).join(" ");
  expect(text).toContain("verdovende crème");
  expect(text).not.toMatch(/Accepteren|Maak een afspraak|Alle rechten/);
  await expect(page.locator("details[open]")).toHaveCount(0);
});

test("an open dialog prints whole and alone", async ({ page }) => {
  await page.goto("/behandelingen#spierontspanner");
  const text = (await print(page)).join(" ");
  expect(text).toMatch(/Wat is het\?.*Contra-indicaties.*Migraine ongeveer 400 euro.*Bel 112 bij/);
  expect(text).not.toMatch(/Kennismaking|Sluiten/);
});

test("aftercare and urgent care share one A4 sheet, which its button prints alone", async ({ page }) => {
  const wholeSheet = /000 00 00 00.*Nazorg.*niet liggen.*Wat is normaal\?.*Bel 112 bij.*1733/;
  await page.goto("/consultatieplan");
  expect(await print(page)).toEqual([expect.stringContaining("intakegesprek"), expect.stringMatching(wholeSheet)]);

  await page.evaluate(() => {
    window.print = () => {
      window.printed = true;
    };
  });
  await page.getByRole("button", { name: "Afdrukken" }).click();
  expect(await page.evaluate(() => window.printed)).toBe(true);
  expect(await print(page)).toEqual([expect.stringMatching(wholeSheet)]);
});
