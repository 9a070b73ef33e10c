import { expect, test } from "../support/browser.ts";
import { print } from "../support/print.ts";

const toxinPrices = [
  ["Voorhoofd", "150"],
  ["Frons", "150"],
  ["Kraaienpootjes", "125"],
  ["Wenkbrauwlift", "100"],
  ["Bunny lines", "75"],
  ["Mondhoeken (marionette lijn)", "100"],
  ["Lipflip", "50"],
  ["Gummy smile", "50"],
  ["Halsbanden", "200"],
  ["Putjes in de kin", "50-100"],
  ["Onderste ooglid rimpels", "50"],
  ["Tandenknarsen", "200-300"],
  ["Overmatig zweten (oksels, handpalmen)", "350"],
  ["Migraine", "400"],
];

test("the fourteen zones have the specified prices, aligned, and heavier than text but unlike a link", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const [url, list] of [
    ["/behandelingen", "#spierontspanner_prijzen"],
    ["/behandeling/spierontspanner", ".zone-list"],
    ["/behandelingen#spierontspanner_zones", "#spierontspanner .zone-list"],
  ]) {
    await page.goto(url);
    const rows = page.locator(`${list} li`);
    await expect(rows).toContainText(toxinPrices.map(([title, price]) => `${title}ongeveer ${price} euro`));
    const prices = rows.locator(".price");
    const rightEdges = await prices.evaluateAll((all) =>
      all.map((each) => Math.round(each.getBoundingClientRect().right)),
    );
    expect(new Set(rightEdges).size).toBe(1);
    for (const figure of [prices.first(), page.getByRole("definition").last()]) {
      await expect(figure).toHaveCSS("font-weight", "600");
      await expect(figure).toHaveCSS("color", "rgb(46, 34, 32)");
    }
  }
});

test("prices keep their units, and a summary never merges them", async ({ page, grownUrl }) => {
  await page.goto(`${grownUrl}/behandeling/filler`);
  await expect(page.getByRole("definition").last()).toHaveText(
    "300-350 euro per ml; vanaf 250 euro per zone; voor sommige zones prijs na consultatie",
  );
  await expect(page.locator(".zone-list .price")).toContainText([
    "ongeveer 350 euro per ml",
    "ongeveer 300 euro per ml",
    "prijs na consultatie",
    "vanaf 250 euro",
  ]);
  await page.goto(`${grownUrl}/behandelingen`);
  await expect(page.locator("#skin-booster_prijzen")).toContainText(/200\seuro per sessie.*600\seuro per reeks van 3/);
});

test('where no zone has a price, "prijs na consultatie" is said once', async ({ page }) => {
  for (const [url, part] of [
    ["/behandelingen", "#filler"],
    ["/behandelingen", "#filler_prijzen"],
    ["/behandeling/filler", "main"],
  ]) {
    await page.goto(url);
    expect((await page.locator(part).textContent()).match(/prijs na consultatie/g)).toHaveLength(1);
  }
});

test("on a phone, any price is within three taps of Home and a screen of scrolling", async ({
  page,
  liveUrl,
  grownUrl,
}) => {
  const [screen, callBar] = [720, 64];
  await page.setViewportSize({ width: 390, height: screen });
  /** How far one must scroll down to see it above the call bar. */
  async function distanceTo(locator) {
    const { y, height } = await locator.boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    return y + height - (screen - callBar);
  }
  async function tap(link, scrolling) {
    expect(await distanceTo(link)).toBeLessThanOrEqual(scrolling);
    await link.click();
  }
  for (const site of [liveUrl, grownUrl]) {
    await page.goto(site);
    await page.getByRole("button", { name: "Weigeren" }).click();
    await tap(page.getByRole("main").getByRole("link", { name: "Bekijk de behandelingen" }), screen);
    await tap(page.getByRole("link", { name: "Bekijk alle prijzen" }), 0);
    const groups = await page.locator(".price-list__groups > [id]").evaluateAll((all) => all.map(({ id }) => id));
    expect(groups.length).toBeGreaterThanOrEqual(4);
    for (const id of groups) {
      const jump = page.locator(`[href="#${id}"]`);
      if (await jump.count()) await tap(jump, 0);
      expect(await distanceTo(page.locator(`#${id} .price`).last()), id).toBeLessThanOrEqual(screen);
      if (await jump.count()) await page.goBack();
      await expect(page.getByRole("heading", { name: "Richtprijzen" })).toBeInViewport();
    }
  }
});

test("the page prints as one dated price list", async ({ page, grownUrl }) => {
  await page.clock.setFixedTime("2071-03-05T12:00:00Z");
  await page.goto(`${grownUrl}/behandelingen`);
  const sheets = await print(page);
  expect(sheets).toEqual([
    expect.stringMatching(/^Testpraktijk Dr\. Tess Tester, huisarts.*inclusief btw.*5 maart 2071/),
  ]);
  for (const [title, price] of toxinPrices) expect(sheets[0]).toContain(`${title} ongeveer ${price} euro`);
  expect(sheets[0]).toMatch(/Kennismaking 50 euro.*Lippen ongeveer 350 euro per ml.*PRP prijs na consultatie/);
  expect(sheets[0]).not.toMatch(/Stap|Lichttherapie|Wat is het/);
});
