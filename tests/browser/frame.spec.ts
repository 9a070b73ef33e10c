import { expect, phone, test } from "../support/browser.ts";
import { paths } from "../support/content.ts";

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

  test("the menu leads to urgent care, and closes when that is on the same page", async ({ page }) => {
    await page.goto("/consultatieplan");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.locator("#menu").getByRole("link", { name: "Dringende hulp" }).click();
    await expect(menuOf(page)).toBeHidden();
    await expect(page.getByRole("heading", { name: "Bel 112 bij:" })).toBeInViewport();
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
