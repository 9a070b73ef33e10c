import { expect, test } from "../support/browser.ts";
import { contentWith } from "../support/content.ts";
import { day } from "../support/grown-practice.ts";
import { pressPrint, print } from "../support/print.ts";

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
  expect(text).toMatch(/Wat is het\?.*Contra-indicaties.*Migraine ongeveer 400 euro.*Bel 112 ?bij/);
  expect(text).not.toMatch(/Kennismaking|Sluiten/);
});

const wholeSheet = /Voorbeeldpraktijk.*Bel 112 ?bij.*000 00 00 00.*1733.*Wat is normaal\?.*Nazorg.*niet liggen/;

test("the button prints one A4, whenever afterprint fires, and the page prints whole again later", async ({ page }) => {
  await page.goto("/consultatieplan");
  await pressPrint(page);
  expect(await print(page)).toEqual([expect.stringMatching(wholeSheet)]);
  expect(await print(page)).toEqual([expect.stringMatching(wholeSheet)]);
  await page.keyboard.press("Control");
  expect(await print(page)).toEqual([expect.stringContaining("intakegesprek"), expect.stringMatching(wholeSheet)]);
});

test("the sheet names a closure that runs or starts within 30 days, announced or not", async ({ page, grownUrl }) => {
  // The grown practice is closed from day 10 through day 16.
  for (const [offset, named] of [
    [-21, false],
    [-20, true],
    [16, true],
    [17, false],
  ]) {
    await page.clock.setFixedTime(`${day(offset)}T11:00:00Z`);
    await page.goto(`${grownUrl}/consultatieplan`);
    await pressPrint(page);
    const sheets = await print(page);
    expect(sheets).toEqual([expect.stringContaining("Arts: 0470 12 34 56")]);
    expect(sheets[0]).not.toContain("012 34 56 78");
    expect(/gesloten van .+ 09 234 56 78.*Op andere dagen/.test(sheets[0]), `day ${offset}`).toBe(named);
  }
});

test("neither forty rules nor a closure each week push the cards to a second page", async ({ page, serve }) => {
  const aftercare = Array.from({ length: 40 }, (_, index) => `Vergeet regel ${index + 1} niet.`);
  const closures = [2, 9, 16, 23, 30].map((date) => ({
    from: `${date}/01/2071`,
    until: `${date}/01/2071`,
    cover: "Dr. Vera Vervanger neemt over: 09 234 56 78.",
  }));
  const url = await serve(contentWith({ "pages/consultation.yaml": { aftercare }, "closures.yaml": { closures } }));
  await page.clock.setFixedTime("2071-01-01T12:00:00Z");
  await page.goto(`${url}/consultatieplan`);
  await pressPrint(page);
  const sheets = await print(page);
  expect(sheets[0]).toMatch(/Bel 112 ?bij.*Bel meteen.*dezelfde dag.*30 januari.*1733/);
  expect(sheets.at(-1)).toContain("regel 40");
});

test("a label stays with its value, wherever the paper ends", async ({ page }) => {
  await page.goto("/contact");
  const labels = await page.locator("dt").allTextContents();
  // Short sheets, so that many ends fall among the facts.
  for (const height of [300, 330, 360]) {
    await page.evaluate((height) => {
      const [styles] = document.styleSheets;
      styles.insertRule(`@page { size: 794px ${height}px }`, styles.cssRules.length);
    }, height);
    const sheets = await print(page);
    expect(sheets.length).toBeGreaterThan(4);
    expect(labels.filter((label) => sheets.some((sheet) => sheet.trim().endsWith(label)))).toEqual([]);
  }
});
