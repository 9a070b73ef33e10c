import { expect, phone, test, translate } from "../support/browser.ts";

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

test("a card answers the pointer, and its focus ring follows its corners", async ({ page }) => {
  await page.goto("/behandelingen");
  const block = page.locator(".treatment-card").nth(1);
  await block.hover();
  await expect(block).toHaveCSS("border-top-color", "rgb(138, 67, 50)");
  await expect(block.locator(".icon")).toHaveCSS("translate", "4px");
  await card(page).focus();
  const ring = await card(page).evaluate((link) => {
    const { outlineStyle, borderRadius } = getComputedStyle(link, "::after");
    return { outlineStyle, borderRadius };
  });
  expect(ring.outlineStyle).toBe("solid");
  await expect(block).toHaveCSS("border-radius", ring.borderRadius);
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

test("after the skip link, closing keeps the page's place and the focus", async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto("/behandelingen");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#inhoud$/);
  await card(page).focus();
  const place = await page.evaluate(() => document.fonts.ready.then(() => scrollY));
  expect(place).toBeGreaterThan(300);
  await page.keyboard.press("Enter");
  await waysToClose.Escape(page);
  await expect(page).toHaveURL("/behandelingen");
  await expect(card(page)).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(place);
});

test("closing after a direct link stays on the site, and shows that card", async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto("https://elders.example/");
  await page.goto("/behandelingen#prp_bijwerkingen");
  await expect(page.getByRole("heading", { name: "Bijwerkingen" })).toBeInViewport();
  await page.getByRole("button", { name: "Sluiten", exact: true }).click();
  await expect(page).toHaveURL("/behandelingen");
  await expect(page.locator("#prp_kaart")).toBeInViewport();
  await expect(page.locator("#prp_kaart")).toBeFocused();
});

for (const viewport of [phone, { width: 320, height: 256 }]) {
  test(`reopened at ${viewport.width} x ${viewport.height}, it starts at its top`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page);
    await dialog(page).getByRole("link", { name: "Alarmsignalen" }).click();
    await expect(dialog(page).getByRole("heading", { name: "Alarmsignalen" })).toBeInViewport();
    await waysToClose.Escape(page);
    await expect(page).toHaveURL("/behandelingen");
    await card(page).click();
    await expect(dialog(page).getByRole("term").first()).toBeInViewport();
  });
}

test("it links to its page, and a card opens that page in a new tab", async ({ page, context }) => {
  await open(page);
  await dialog(page).getByRole("link", { name: "Open als pagina" }).click();
  await expect(page).toHaveURL("/behandeling/filler");
  await page.goto("/behandelingen");
  const [tab] = await Promise.all([context.waitForEvent("page"), card(page).click({ modifiers: ["ControlOrMeta"] })]);
  await expect(tab).toHaveURL("/behandeling/filler");
  await expect(dialog(page)).toBeHidden();
});

test("a card that is tapped before its dialog has arrived still opens it", async ({ page }) => {
  await page.addInitScript(() => {
    const late = new MutationObserver(() => {
      const [card, dialog] = [document.getElementById("filler_kaart"), document.getElementById("filler")];
      if (!dialog) return;
      late.disconnect();
      dialog.id = "";
      card.click();
      dialog.id = "filler";
    });
    late.observe(document, { childList: true, subtree: true });
  });
  await page.goto("/behandelingen");
  await expect(dialog(page)).toBeVisible();
});

test("every control works on a translated page", async ({ page }) => {
  await page.goto("/behandelingen");
  await translate(page);
  await card(page).locator("font font").dispatchEvent("click");
  await dialog(page).getByRole("link", { name: "Zones", exact: true }).click();
  await expect(dialog(page).getByRole("heading", { name: "Mogelijke zones" })).toBeInViewport();
  await waysToClose.Sluiten(page);
  await expect(page).toHaveURL("/behandelingen");
});

test.describe("the second half of a double tap", () => {
  test.use({ reducedMotion: "reduce" });

  /** Two clicks 150 ms apart by their own clock, however slow the machine is. A phone may count both as a first. */
  async function doubleTap(page, control, afterFirst) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, height } = await control.boundingBox();
    const input = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        const spot = { x: x + 10, y: y + height / 2 };
        await input.send("Input.dispatchMouseEvent", { type, ...spot, button: "left", clickCount: 1, timestamp });
      }
      if (timestamp === start) await afterFirst();
    }
  }

  test("does not shut the blog dialog that the first opened", async ({ page }) => {
    await page.goto("/blog");
    const opened = () => expect(page.getByRole("dialog")).toBeVisible();
    await doubleTap(page, page.getByRole("link", { name: "Gezonde voeding" }), opened);
    await expect(page.locator("dialog[open]")).toHaveCount(1);
  });

  test("on Sluiten does not open the agenda", async ({ page }) => {
    await page.setViewportSize(phone);
    await open(page);
    await page.locator(".call-bar").evaluate((bar) => bar.addEventListener("click", () => (window.pressed = true)));
    const closed = () => expect(card(page)).toBeFocused();
    await doubleTap(page, dialog(page).getByRole("button", { name: "Sluiten", exact: true }), closed);
    expect(await page.evaluate(() => window.pressed)).toBeUndefined();
    await closed();
  });
});

test("it fades out briefly, unless motion is reduced", async ({ page }) => {
  const fades = () =>
    page.locator("#filler").evaluate((dialog) => {
      dialog.close();
      return dialog.getAnimations().some(({ transitionProperty }) => transitionProperty === "opacity");
    });
  await open(page);
  expect(await fades()).toBe(true);
  await expect(page).toHaveURL("/behandelingen");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  expect(await fades()).toBe(false);
});

test("held sideways, the text has the whole height and every button is in view", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page);
  expect((await dialog(page).locator(".dialog__body").boundingBox()).height).toBeCloseTo(390);
  for (const control of await dialog(page).locator(":is(.dialog__head, .dialog__foot) :is(a, button)").all())
    await expect(control).toBeInViewport({ ratio: 1 });
});

test("at 200% text its buttons grow along", async ({ page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.setViewportSize(phone);
  await open(page);
  for (const button of await dialog(page).locator(".dialog__foot .button").all()) {
    await expect(button).toHaveCSS("font-size", "32px");
    await button.focus();
    await expect(button).toBeInViewport({ ratio: 0.99 });
  }
  await expect(dialog(page).getByRole("button", { name: "Venster sluiten" })).toBeInViewport({ ratio: 1 });
});

test("on a phone it is a near full-height sheet whose jump links and close controls stay in view", async ({ page }) => {
  await page.setViewportSize(phone);
  await open(page);
  expect((await dialog(page).boundingBox()).height).toBeGreaterThan(800);
  await dialog(page).getByRole("link", { name: "Bel 112" }).scrollIntoViewIfNeeded();
  await expect(dialog(page).getByRole("link", { name: "Bijwerkingen" })).toBeInViewport({ ratio: 1 });
  await expect(dialog(page).getByRole("button")).toHaveCount(2);
  for (const button of await dialog(page).getByRole("button").all()) await expect(button).toBeInViewport({ ratio: 1 });
});

test("without <dialog>, a card and a released address lead to the page", async ({ page }) => {
  await page.addInitScript(() => delete window.HTMLDialogElement);
  await page.goto("/behandelingen");
  await card(page).click();
  await expect(page).toHaveURL("/behandeling/filler");
  await page.goto("/behandelingen#prp_zones", { waitUntil: "commit" });
  await expect(page).toHaveURL("/behandeling/prp#prp_zones");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, viewport: phone });

  test("a card leads to its page, and no dialog shows", async ({ page }) => {
    await page.goto("/behandelingen#filler");
    await expect(page.locator("dialog").filter({ visible: true })).toHaveCount(0);
    await card(page).click();
    await page.getByRole("link", { name: "Zones", exact: true }).click();
    await expect(page).toHaveURL("/behandeling/filler#filler_zones");
    await expect(page.getByRole("heading", { name: "Lippen", exact: true })).toBeInViewport();
  });

  test("the menu and the accordions work", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.locator("#menu").getByRole("link", { name: "FAQ" }).click();
    await page.locator("summary").first().click();
    await expect(page.getByText("15 tot 30 minuten")).toBeVisible();
  });
});
