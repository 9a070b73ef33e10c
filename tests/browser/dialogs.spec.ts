import { expect, phone, test } from "../support/browser.ts";

const card = (page) => page.getByRole("link", { name: "Filler", exact: true });
const dialog = (page) => page.getByRole("dialog", { name: "Filler" });

async function open(page) {
  await page.goto("/behandelingen");
  await card(page).click();
  await expect(dialog(page)).toBeVisible();
  await expect(page).toHaveURL("/behandelingen#filler");
}

const waysToClose = {
  "the icon": (page) => dialog(page).getByRole("button", { name: "Venster sluiten" }).click(),
  Sluiten: (page) => dialog(page).getByRole("button", { name: "Sluiten", exact: true }).click(),
  "the backdrop": (page) => page.mouse.click(8, 8),
  Escape: (page) => page.keyboard.press("Escape"),
  Back: (page) => page.goBack(),
};

for (const [way, close] of Object.entries(waysToClose)) {
  test(`${way} closes the dialog and returns the focus to the card`, async ({ page }) => {
    await page.goto("/behandelingen");
    // As in Safari, this click does not focus the card.
    await card(page).dispatchEvent("click");
    await expect(dialog(page)).toBeVisible();
    await close(page);
    await expect(dialog(page)).toBeHidden();
    await expect(page).toHaveURL("/behandelingen");
    await expect(card(page)).toBeFocused();
  });
}

test("the whole card opens it, and so does the keyboard", async ({ page }) => {
  await page.goto("/behandelingen");
  await page
    .locator(".treatment-card")
    .nth(1)
    .click({ position: { x: 30, y: 200 } });
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL("/behandelingen");
  await expect(card(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect
    .poll(() =>
      dialog(page)
        .locator(".dialog__body")
        .evaluate((body) => body.scrollTop),
    )
    .toBeGreaterThan(100);
});

test("a click on its padding or a selection dragged out leaves it open", async ({ page }) => {
  await open(page);
  await dialog(page).click({ position: { x: 4, y: 300 } });
  await dialog(page).getByRole("heading", { name: "Wat is het?" }).hover();
  await page.mouse.down();
  await page.mouse.move(8, 300);
  await page.mouse.up();
  await expect(dialog(page)).toBeVisible();
});

test("the page behind does not scroll or jump", async ({ page }) => {
  await page.goto("/behandelingen");
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 400)));
  const place = () => page.locator(".treatments__cards").boundingBox();
  const before = await place();
  await card(page).click();
  await page.mouse.move(8, 400);
  await page.mouse.wheel(0, 600);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await place()).toEqual(before);
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL("/behandelingen");
  expect(await place()).toEqual(before);
});

test("Forward reopens it, and a jump inside it adds no history", async ({ page }) => {
  await open(page);
  await dialog(page).getByRole("link", { name: "Zones", exact: true }).click();
  await expect(dialog(page).getByRole("heading", { name: "Mogelijke zones" })).toBeInViewport();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await page.goForward();
  await expect(dialog(page)).toBeVisible();
});

test("closing after a direct link stays on the site", async ({ page }) => {
  await page.goto("https://elders.example/");
  await page.goto("/behandelingen#filler_bijwerkingen");
  await expect(dialog(page).getByRole("heading", { name: "Bijwerkingen" })).toBeInViewport();
  await waysToClose.Sluiten(page);
  await expect(page).toHaveURL("/behandelingen");
  await expect(card(page)).toBeInViewport();
});

test("on a phone it is a near full-height sheet whose close controls stay in view", async ({ page }) => {
  await page.setViewportSize(phone);
  await open(page);
  expect((await dialog(page).boundingBox()).height).toBeGreaterThan(800);
  await dialog(page).getByRole("link", { name: "Bel 112" }).scrollIntoViewIfNeeded();
  await expect(dialog(page).getByRole("button")).toHaveCount(2);
  for (const button of await dialog(page).getByRole("button").all()) await expect(button).toBeInViewport({ ratio: 1 });
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, viewport: phone });

  test("a card shows its dialog, and a link closes it", async ({ page }) => {
    await open(page);
    await dialog(page).getByRole("link", { name: "Zones", exact: true }).click();
    await expect(dialog(page).getByRole("heading", { name: "Lippen", exact: true })).toBeInViewport();
    await dialog(page).getByRole("link", { name: "Sluiten", exact: true }).click();
    await expect(dialog(page)).toBeHidden();
    await expect(card(page)).toBeInViewport();
  });

  test("the menu and the accordions work", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.locator("#menu").getByRole("link", { name: "FAQ" }).click();
    await page.locator("summary").first().click();
    await expect(page.getByText("15 tot 30 minuten")).toBeVisible();
  });
});
