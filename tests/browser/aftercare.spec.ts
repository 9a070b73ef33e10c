import jsQR from "jsqr";
import sharp from "sharp";
import { expect, test } from "../support/browser.ts";
import { pressPrint, print, printThrough } from "../support/print.ts";

const ownRule = "Druk de eerste dagen niet op de zone.";
const generalRule = "Ga de eerste uren niet liggen.";

test("a treatment shows its own aftercare, and otherwise links to the general rules", async ({ page, grownUrl }) => {
  for (const path of ["/behandelingen#filler_nazorg", "/behandeling/filler#filler_nazorg"]) {
    await page.goto(grownUrl + path);
    await expect(page.locator("#filler_nazorg").getByText(ownRule)).toBeInViewport();
  }
  await page.goto(`${grownUrl}/behandeling/prp`);
  await expect(page.locator("#prp_nazorg")).toHaveCount(0);
  await expect(page.getByRole("main").getByRole("link", { name: "Nazorg" })).toHaveAttribute(
    "href",
    "/consultatieplan#nazorg",
  );
});

for (const [slug, sign, rule, otherRule] of [
  ["filler", "een koude plek", ownRule, generalRule],
  ["spierontspanner", "spierzwakte in het hele lichaam", generalRule, ownRule],
  ["prp", "een koude plek", generalRule, ownRule],
]) {
  test(`the page of ${slug} prints one A4 to take home, whose QR code leads back`, async ({ page, grownUrl }) => {
    await page.goto(`${grownUrl}/behandeling/${slug}`);
    await page.getByRole("button", { name: "Weigeren" }).click();
    await pressPrint(page);
    const sheets = await print(page);
    expect(sheets).toHaveLength(1);
    for (const fact of ["Testpraktijk", sign, rule, "112", "0470 12 34 56", "gesloten van", "09 234 56 78"])
      expect(sheets[0]).toContain(fact);
    expect(sheets[0]).not.toContain(otherRule);

    const paper = sharp(await printThrough(page, "pdftoppm", ["-png", "-r", "150", "-"]));
    const { data, info } = await paper.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(
      `https://www.testpraktijk.test/behandeling/${slug}`,
    );
  });
}

test("the browser's own command prints the whole page, with that sheet last", async ({ page }) => {
  await page.goto("/behandeling/spierontspanner");
  const sheets = await print(page);
  expect(sheets.slice(0, -1).join(" ")).toMatch(/Spierontspanner.*Wat is het\?.*Migraine ongeveer 400 euro/);
  expect(sheets[0]).toContain("Bijwerkingen");
  expect(sheets.at(-1)).toMatch(/^Na uw behandeling: Spierontspanner.*Bel 112/);
  expect(sheets.join(" ")).not.toMatch(/Op deze pagina|Andere behandelingen|Afdrukken/);
});
