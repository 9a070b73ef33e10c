import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, phone, test, translate } from "../support/browser.ts";
import { contentWith, entryPaths, paths } from "../support/content.ts";

const headerLabels = ["Home", "Visie", "Consultatieplan", "Behandelingen", /^Maak Afspraak/, "Blog", "FAQ", "Contact"];
const agenda = "https://agenda.example/voorbeeldpraktijk";
const menuOf = (page) => page.getByRole("navigation", { name: "Hoofdmenu" });

for (const [path, title, heading] of [
  ["/", "Voorbeeldpraktijk", "Esthetische behandelingen door een arts"],
  ["/visie", "Opleidingen arts en visie", "Opleidingen arts en visie"],
  ["/consultatieplan", "Consultatieplan", "Consultatieplan"],
  ["/behandelingen", "Behandelingen", "Behandelingen"],
  ["/blog", "Blog", "Mens sana in corpore sano"],
  ["/faq", "FAQ", "FAQ"],
  ["/contact", "Contact", "Contact"],
  ["/privacy", "Privacy", "Privacy verklaring versie 25/05/2018"],
]) {
  test(`${path} has its title, the header and the footer`, async ({ page }) => {
    expect((await page.goto(path)).status()).toBe(200);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await expect(page.locator("html")).toHaveAttribute("lang", "nl-BE");
    await expect(menuOf(page).getByRole("link")).toHaveText(headerLabels);
    await expect(page.getByRole("banner")).toContainText("Dr. A. Voorbeeld, arts (voorbeeldtitel)");

    const footer = page.getByRole("contentinfo");
    await expect(footer.getByRole("navigation").getByRole("link")).toHaveText([...headerLabels, "Privacy"]);
    await expect(footer).toContainText(/© \d{4} Voorbeeldpraktijk. Alle rechten voorbehouden/);
    await expect(footer).toContainText("Website door Praktijksite");
    await expect(footer.locator('a[href="/consultatieplan#dringende-hulp"]')).toBeVisible();

    await expect(page.getByText("Voorbeeldsite:")).toBeVisible();
    await expect(page.locator('meta[name="robots"]')).toHaveAttribute("content", "noindex");
  });
}

test("only the active link is underlined", async ({ page }) => {
  await page.goto("/visie");
  await expect(menuOf(page).getByRole("link", { name: "Visie" })).toHaveCSS("text-decoration-line", "underline");
  await expect(menuOf(page).getByRole("link", { name: "Blog" })).toHaveCSS("text-decoration-line", "none");
  await expect(menuOf(page).locator('[aria-current="page"]')).toHaveText("Visie");
});

test("the booking button has the brand colour, and opens the agenda in a new tab", async ({ page, context }) => {
  await page.goto("/");
  const button = page.getByRole("main").getByRole("link", { name: "Maak een afspraak" });
  await expect(button).toHaveCSS("background-color", "rgb(226, 168, 152)");
  const [tab] = await Promise.all([context.waitForEvent("page"), button.click()]);
  await expect(tab).toHaveURL(agenda);
});

for (const viewport of [phone, { width: 1100, height: 800 }, { width: 1440, height: 900 }]) {
  test(`calling and booking stay in view at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const path of paths) {
      await page.goto(path);
      await page.evaluate(() => scrollTo(0, 500));
      const bar = page.locator(viewport === phone ? ".call-bar" : "header");
      await bar.locator('a[href^="tel:"]:visible').click({ trial: true, scroll: "none" });
      await bar.locator(`a[href="${agenda}"]`).click({ trial: true, scroll: "none" });
      for (const link of await page.locator(`a[href="${agenda}"]`).all()) {
        await expect(link).toHaveAttribute("target", "_blank");
        await expect(link).toContainText("opent in een nieuw tabblad");
      }
    }
  });
}

test("moving the focus through the sticky header does not scroll the page", async ({ page }) => {
  await page.goto("/consultatieplan");
  await page.getByRole("banner").getByRole("link").first().focus();
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 1500)));
  for (let press = 0; press < 4; press++) await page.keyboard.press("Tab");
  expect(await page.evaluate(() => scrollY)).toBe(1500);
});

test("a button is bold, and darkens under the pointer", async ({ page }) => {
  await page.goto("/");
  const button = menuOf(page).getByRole("link", { name: "Maak Afspraak" });
  await expect(button).toHaveCSS("font-weight", "600");
  await button.hover();
  await expect(button).toHaveCSS("background-color", "rgb(46, 34, 32)");
});

test("the footer adds colleagues, extra pages and links, apart from its own list", async ({ page, grownUrl }) => {
  const footer = page.getByRole("contentinfo");
  await page.goto("/");
  await expect(footer.locator(".eyebrow")).toHaveText(["Praktijk", "Contact", "Pagina’s"]);
  await page.goto(grownUrl);
  await expect(footer).toContainText("Dr. Çağrı Proefpersoon, dermatoloog");
  await expect(footer.getByRole("navigation").getByRole("link")).toHaveText([...headerLabels, "Privacy"]);
  await expect(footer.getByRole("link", { name: "Een afspraak annuleren" })).toHaveAttribute("href", "/annuleren");
  await expect(footer.getByRole("link", { name: "Instagram" })).toHaveAttribute("href", /^https:\/\/instagram.test/);
});

/** The logo arrives late, moves nothing and keeps the name as text. */
async function expectSteadyLogo(page, url, name) {
  const held = [];
  await page.route("**/*.webp", (route) => held.push(route));
  await page.goto(`${url}/faq`, { waitUntil: "domcontentloaded" });
  const logo = page.getByRole("banner").locator("img");
  const size = () => logo.evaluate(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
  const before = await size();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await logo.evaluate((image) => image.decode());
  expect(await size()).toEqual(before);
  await expect(page.getByRole("banner").getByText(name)).toBeVisible();
  await page.unrouteAll();
}

test("a square logo stands beside the name", async ({ page, grownUrl }) => {
  await expectSteadyLogo(page, grownUrl, "Testpraktijk");
});

test("a wide logo and a long name fit a phone, and the sticky header covers no linked heading", async ({
  page,
  serve,
}) => {
  const name = "Praktijk voor Esthetische Geneeskunde, Huidzorg en Haarzorg van de Scheldevallei";
  const content = contentWith({ "practice.yaml": { name, logo: "logo.svg" } });
  writeFileSync(
    join(content, "images/logo.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 10"><path d="M0 0h90v10H0"/></svg>',
  );
  const url = await serve(content);
  await page.setViewportSize({ width: 320, height: 600 });
  await expectSteadyLogo(page, url, name);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

  await page.setViewportSize({ width: 1100, height: 700 });
  await page.goto(`${url}/consultatieplan#dringende-hulp`);
  const header = await page.getByRole("banner").boundingBox();
  expect(header.height).toBeGreaterThan(124);
  const heading = await page.getByRole("heading", { name: "Dringende hulp" }).boundingBox();
  expect(heading.y).toBeGreaterThanOrEqual(header.y + header.height);
});

test("a wrong address at any depth gives a styled Dutch page", async ({ page }) => {
  for (const path of ["/nergens", "/visie/diep/er", "/404"]) {
    expect((await page.goto(path)).status()).toBe(404);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pagina niet gevonden");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(253, 249, 246)");
  }
});

test("a link starts the next page at the top, and Back restores the position", async ({ page }) => {
  await page.goto("/consultatieplan");
  const link = page.getByRole("contentinfo").getByRole("link", { name: "Visie" });
  await link.scrollIntoViewIfNeeded();
  const position = await page.evaluate(() => scrollY);
  expect(position).toBeGreaterThan(1000);
  await link.click();
  await expect(page).toHaveURL("/visie");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(position);
});

test.describe("with a finger", () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

  test("a double tap on the menu's button leaves the menu open", async ({ page }) => {
    await page.goto("/faq");
    // Without the sample note, the button that closes the menu comes to lie on the one that opens it.
    await page.getByText("Voorbeeldsite:").evaluate((note) => note.remove());
    const { x, y } = await page.getByRole("button", { name: "Menu" }).boundingBox();
    const browser = await page.context().newCDPSession(page);
    // Both taps carry one time, so that a slow machine cannot part them.
    const timestamp = Date.now() / 1000;
    for (const type of ["touchStart", "touchEnd", "touchStart", "touchEnd"]) {
      const touchPoints = type === "touchStart" ? [{ x: x + 23, y: y + 23 }] : [];
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(menuOf(page)).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: phone });

  test("the menu opens, closes and leads to a page", async ({ page }) => {
    await page.goto("/");
    const [menu, toggle] = [menuOf(page), page.getByRole("button", { name: "Menu", exact: true })];
    await expect(menu).toBeHidden();
    await toggle.click();
    await expect(menu.getByRole("link")).toHaveText(headerLabels);
    await page.getByRole("button", { name: "Menu sluiten" }).click();
    await expect(menu).toBeHidden();
    await toggle.press("Enter");
    await page.keyboard.press("Escape");
    await expect(menu).toBeHidden();
    await toggle.click();
    await menu.getByRole("link", { name: "FAQ" }).click();
    await expect(page).toHaveTitle("FAQ");
  });

  test("the menu is closed on a page that Back restores", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("button", { name: "Menu" }).click();
    await expect(menuOf(page)).toBeVisible();
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
    await expect(menuOf(page)).toBeHidden();
  });

  test("the focus stays in the open menu, and returns to its button", async ({ page }) => {
    await page.goto("/");
    const toggle = page.getByRole("button", { name: "Menu", exact: true });
    await toggle.press("Enter");
    for (const key of ["Tab", "Shift+Tab"]) {
      for (let press = 0; press < 13; press++) {
        await page.keyboard.press(key);
        expect(await page.evaluate(() => !!document.activeElement.closest("#menu"))).toBe(true);
      }
    }
    await expect(page.locator("main")).toHaveAttribute("inert");
    await page.keyboard.press("Escape");
    await expect(toggle).toBeFocused();
    await expect(page.locator("[inert]")).toHaveCount(0);
  });

  test("on a translated page the menu works, and the frame keeps names and addresses", async ({ page, grownUrl }) => {
    await page.goto(`${grownUrl}/blog`);
    expect(await translate(page)).not.toMatch(/Testpraktijk|Tester|Proefpersoon|Teststraat 12|onthaal/);
    await page.getByRole("button", { name: "Menu" }).click();
    await menuOf(page)
      .getByRole("link", { name: "Blog" })
      .evaluate((link) => link.setAttribute("href", "#inhoud"));
    await menuOf(page).getByText("Blog").click();
    await expect(menuOf(page)).toBeHidden();
  });

  test("one booking button shows at a time, after the one for calling", async ({ page }) => {
    const buttons = page.locator(`.button[href="${agenda}"]:visible`);
    for (const path of [...paths, ...entryPaths]) {
      await page.goto(path);
      await expect(buttons, path).toHaveCount(1);
    }
    await expect(page.locator(".call-bar a")).toHaveText([/^Bellen/, /^Maak een afspraak/]);
    await page.getByRole("button", { name: "Menu" }).click();
    await expect(buttons).toHaveText([/^Maak Afspraak/]);
  });

  test("Android's forced dark mode leaves the page as it is", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto("/");
    await page.evaluate(() => document.fonts.ready);
    const light = await page.screenshot();
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect((await page.screenshot()).equals(light)).toBe(true);

    await page.locator('meta[name="color-scheme"]').evaluate((meta) => meta.remove());
    expect((await page.screenshot()).equals(light)).toBe(false);
  });

  test("where dark mode is forced whatever the page declares, the booking button stays readable", async ({ page }) => {
    // Chromium does that while it prefers light, as an app's own browser may.
    await page.goto("/");
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    const { x, y, width, height } = await page.locator(".call-bar a").last().boundingBox();
    const label = await page.screenshot({ clip: { x: x + 24, y: y + 8, width: width - 48, height: height - 16 } });
    const [{ min, max }] = (await sharp(label).stats()).channels;
    expect(min).toBeLessThan(60);
    expect(max).toBeGreaterThan(220);
  });

  test("the whole page is there once it has loaded, and Back restores the position", async ({ page }) => {
    await page.goto("/");
    expect(await page.locator("body").innerText()).toMatch(/Voldoende slaap[\s\S]*Alle rechten voorbehouden/);
    await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 2000)));
    await page.goto("/faq");
    await page.goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(2000);
  });

  test("the menu closes when the screen gets wide", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.setViewportSize({ width: 1200, height: 800 });
    await expect(page.locator(":popover-open")).toHaveCount(0);
  });
});
