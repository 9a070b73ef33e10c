import { expect, phone, test } from "../support/browser.ts";
import { contentWith, live } from "../support/content.ts";
import { day } from "../support/grown-practice.ts";

// The grown practice is closed from day 10 through day 16.
const noonOn = (offset) => `${day(offset)}T11:00:00Z`;
const [urgentPhone, cover] = ["tel:+32470123456", "tel:+3292345678"];

const numbersOn = (part) =>
  part.locator('a[href^="tel:"]:visible').evaluateAll((links) => links.map(({ href }) => href));
const cardsOn = (page) => page.locator(".care-cards:visible").first();
const panelOn = (page) => page.locator(".panel--urgent");

test("three cards stand one under the other, before what is normal", async ({ page }) => {
  await page.goto("/consultatieplan#dringende-hulp");
  const block = page.locator("#dringende-hulp");
  await expect(block.getByRole("heading", { level: 3 })).toHaveText([
    "Bel 112 bij:",
    "Bel meteen de arts bij:",
    "Bel de arts dezelfde dag bij:",
    "Wat is normaal?",
  ]);
  expect(await numbersOn(block)).toEqual(["tel:112", "tel:+3200000000", "tel:+3200000000", "tel:1733"]);
  const boxes = await Promise.all((await block.locator(".care-card").all()).map((card) => card.boundingBox()));
  for (const below of [1, 2]) expect(boxes[below].y).toBeGreaterThan(boxes[below - 1].y + boxes[below - 1].height);
});

for (const path of ["/consultatieplan", "/behandelingen#filler", "/behandeling/filler"]) {
  test(`on ${path} the cover replaces the number from the first day through the last`, async ({ page, grownUrl }) => {
    const emergencyCards = new Set();
    for (const [offset, number] of [
      [9, urgentPhone],
      [10, cover],
      [16, cover],
      [17, urgentPhone],
    ]) {
      await page.clock.setFixedTime(noonOn(offset));
      await page.goto("about:blank");
      await page.goto(grownUrl + path);
      await cardsOn(page).scrollIntoViewIfNeeded();
      expect(await numbersOn(cardsOn(page)), `day ${offset}`).toEqual(["tel:112", number, number, "tel:1733"]);
      await expect(cardsOn(page).locator(".care-card--immediately").getByText("spoeddienst")).toBeVisible();
      emergencyCards.add(await cardsOn(page).locator(".care-card--emergency").innerHTML());
    }
    expect(emergencyCards.size).toBe(1);
  });
}

for (const path of ["/faq", "/contact"]) {
  test(`the short panel on ${path} has the stroke signs, the number and the emergency department`, async ({
    page,
    grownUrl,
  }) => {
    for (const [offset, number] of [
      [9, urgentPhone],
      [10, cover],
    ]) {
      await page.clock.setFixedTime(noonOn(offset));
      await page.goto(grownUrl + path);
      expect(await numbersOn(panelOn(page))).toEqual(["tel:112", number]);
      await expect(panelOn(page)).toContainText(/scheve mond.*Geen antwoord\? Ga meteen naar de spoeddienst/);
    }
    await panelOn(page)
      .getByRole("link", { name: /^Dringende hulp/ })
      .click();
    await expect(page).toHaveURL(/consultatieplan#dringende-hulp$/);
  });
}

test("an open tab follows the clock, at once on a return and otherwise by itself", async ({ page, grownUrl }) => {
  await page.clock.install({ time: noonOn(8) });
  await page.goto(`${grownUrl}/faq`);
  await page.clock.pauseAt(noonOn(9));
  expect(await numbersOn(panelOn(page))).toContain(urgentPhone);
  await page.clock.setSystemTime(noonOn(10));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await numbersOn(panelOn(page))).toContain(cover);
  await page.clock.setSystemTime(noonOn(17));
  await page.clock.runFor(60_000);
  expect(await numbersOn(panelOn(page))).toContain(urgentPhone);
});

test("overlapping closures all show, and no text gives the closed practice's number", async ({ page, serve }) => {
  const url = await serve(
    contentWith(...live, {
      "closures.yaml": {
        closures: [
          { from: "01/01/2071", until: "09/01/2071", cover: "Dr. Vera: 09 234 56 78." },
          { from: "05/01/2071", until: "06/01/2071", cover: "Dr. Wim: [bel hem](tel:+3293334455)." },
        ],
      },
      "pages/consultation.yaml": { "advice.immediately": "Probeer {telefoon} nog eens." },
    }),
  );
  for (const [moment, numbers] of [
    ["2071-01-05T12:00:00Z", [cover, "tel:+3293334455"]],
    ["2071-01-07T12:00:00Z", [cover]],
    ["2071-01-10T12:00:00Z", ["tel:+3212345678", "tel:+3212345678"]],
  ]) {
    await page.clock.setFixedTime(moment);
    await page.goto(`${url}/consultatieplan`);
    const card = cardsOn(page).locator(".care-card--immediately");
    expect(await numbersOn(card), moment).toEqual(numbers);
    expect(await card.innerText()).toContain("spoeddienst");
  }
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the cards give both numbers, with the dates", async ({ page, grownUrl }) => {
    await page.goto(`${grownUrl}/consultatieplan`);
    expect(await cardsOn(page).locator(".care-card--immediately").innerText()).toMatch(
      /gesloten van .+ tot en met .+09\s234\s56\s78.+Op andere dagen.+0470\s12\s34\s56/s,
    );
  });
});

test("on landing, the 112 button is in view and clear of the consent banner", async ({ page, grownUrl }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`${grownUrl}/consultatieplan#dringende-hulp`);
  const banner = page.getByRole("region", { name: "Cookies" });
  await expect(banner).toBeVisible();
  const button = page.getByRole("link", { name: "Bel 112" });
  await expect(button).toBeInViewport({ ratio: 1 });
  const { y, height } = await button.boundingBox();
  expect(y + height).toBeLessThan((await banner.boundingBox()).y);
});

for (const viewport of [{ width: 375, height: 553 }, phone, { width: 1100, height: 700 }]) {
  test(`the header leads to urgent care without scrolling at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto("/consultatieplan");
    if (viewport.width < 1100) await page.getByRole("button", { name: "Menu" }).click();
    const link = page.getByRole("banner").getByRole("link", { name: "Dringende hulp" });
    await expect(link).toBeInViewport({ ratio: 1 });
    await link.click();
    await expect(page.locator(":popover-open")).toHaveCount(0);
    await expect(page.getByRole("heading", { name: "Bel 112 bij:" })).toBeInViewport();
  });
}
