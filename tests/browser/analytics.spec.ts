import { test as base, expect, phone, translate } from "../support/browser.ts";
import { entryPaths, paths } from "../support/content.ts";

const test = base.extend({
  // A host with a parent domain, where gtag.js puts its cookies.
  baseURL: ({ liveUrl }, use) => use(liveUrl.replace("localhost", "www.praktijk.localhost")),
  /** Gives the hits that the analytics double has sent. */
  hits: [
    async ({ context, outside }, use) => {
      await context.route("https://www.googletagmanager.com/gtag/js?id=G-TEST123456", (route) =>
        route.fulfill({ path: "tests/support/gtag-double.js" }),
      );
      await use((name) =>
        outside
          .flatMap((url) => JSON.parse(new URL(url).searchParams.get("hit")) ?? [])
          .filter((hit) => !name || hit.name === name),
      );
    },
    { auto: true },
  ],
});

const banner = (page) => page.getByRole("region", { name: "Cookies" });
const choose = (page, name) => banner(page).getByRole("button", { name }).click();
const cookies = async (page) => (await page.context().cookies()).map(({ name, domain }) => `${name} ${domain}`).sort();
const restoreByBack = (page) =>
  page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));

/** A request made now is reported after all earlier ones, so nothing is still under way when it returns. */
const settle = (page) => page.evaluate(() => fetch("/robots.txt").then((response) => response.text()));

async function accept(page, path = "/") {
  await page.goto(path);
  await choose(page, "Accepteren");
  await expect.poll(() => cookies(page)).toEqual(["_ga .praktijk.localhost", "_ga_TEST123456 .praktijk.localhost"]);
}

async function withdraw(page) {
  await page.getByRole("button", { name: "Cookiekeuze wijzigen" }).click();
  await choose(page, "Weigeren");
}

for (const refused of [false, true]) {
  test(`${refused ? "after a refusal" : "before a choice"}, no page calls out or sets a cookie`, async ({
    page,
    outside,
  }) => {
    await page.goto("/");
    if (refused) await choose(page, "Weigeren");
    for (const path of [...paths, "/nergens"]) {
      await page.goto(path);
      await expect(banner(page)).toBeVisible({ visible: !refused });
      await settle(page);
    }
    expect(outside).toEqual([]);
    expect(await cookies(page)).toEqual([]);
    expect(await page.evaluate(() => localStorage.length)).toBe(refused ? 1 : 0);
  });
}

test("after consent, each page initialises once and sends one page view", async ({ page, hits }) => {
  for (const path of paths) {
    await (path === "/" ? accept(page) : page.goto(path));
    await expect.poll(() => page.evaluate(() => window.initialisations)).toBe(1);
    await settle(page);
  }
  await page.goto("/nergens");
  await settle(page);
  expect(hits("page_view").map((hit) => hit.page_location)).toEqual(
    paths.map((path) => `https://www.testpraktijk.test${path}`),
  );
  expect(hits()[0]).toMatchObject({
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
    cookie_expires: 15_552_000,
    cookie_update: false,
    consent: {
      analytics_storage: "granted",
      ad_storage: "denied",
      ad_user_data: "denied",
      ad_personalization: "denied",
    },
  });
});

test("no fragment, query or treatment leaves the browser, and a dialog is no page view", async ({ page, hits }) => {
  await accept(page);
  await page.goto("/behandelingen?q=lipflip#filler", { referer: "http://zoek.localhost/?q=migraine" });
  await expect.poll(() => page.evaluate(() => window.initialisations)).toBe(1);
  await page.keyboard.press("Escape");
  await page.locator("#prp_kaart").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goForward();
  await expect(page.getByRole("dialog", { name: "PRP" })).toBeVisible();
  await settle(page);
  expect(hits("page_view").slice(1)).toMatchObject([
    { page_location: "https://www.testpraktijk.test/behandelingen", page_referrer: "http://zoek.localhost/" },
  ]);
  expect(JSON.stringify(hits())).not.toMatch(/lipflip|filler|prp|migraine|#|\?/i);
});

test("a treatment or an article counts as its parent, and no hit or referrer names it", async ({ page, hits }) => {
  const referrers = [];
  page.on("request", (request) => request.url().includes("google") && referrers.push(request.headers().referer));
  await accept(page);
  for (const path of entryPaths) {
    await page.evaluate((path) => location.assign(path), path);
    await page.waitForURL(path);
    await expect.poll(() => page.evaluate(() => window.initialisations)).toBe(1);
    await page.evaluate(() => dispatchEvent(new Event("scroll")));
    await settle(page);
  }
  expect(hits("page_view").slice(1)).toMatchObject(
    entryPaths.map((path) =>
      path.startsWith("/artikel")
        ? { page_location: "https://www.testpraktijk.test/blog", page_title: "Blog" }
        : { page_location: "https://www.testpraktijk.test/behandelingen", page_title: "Behandelingen" },
    ),
  );
  expect(hits("scroll").length).toBeGreaterThanOrEqual(entryPaths.length);
  expect(JSON.stringify([hits(), referrers])).not.toMatch(/spier|filler|booster|prp|voeding|slaap|beweging|artikel/i);
});

test("no click on an outside link is sent, and the link still works", async ({ page, context, hits }) => {
  await accept(page);
  const link = page.getByRole("banner").getByRole("link", { name: "Maak Afspraak" });
  for (const button of ["left", "middle"]) await Promise.all([context.waitForEvent("page"), link.click({ button })]);
  await settle(page);
  expect(hits("click")).toEqual([]);

  // Outside the body nothing stops a click, which shows that the double does report them.
  await link.evaluate((link) => document.documentElement.appendChild(link).click());
  await expect.poll(() => hits("click")).toMatchObject([{ link_url: "https://agenda.test/testpraktijk" }]);
});

test("on a translated page both buttons work", async ({ page }) => {
  for (const [name, choice] of [
    ["Accepteren", "accepted"],
    ["Weigeren", "refused"],
  ]) {
    await page.goto("/");
    await translate(page);
    await page.getByRole("button", { name: "Cookiekeuze wijzigen" }).locator("font font").click();
    await banner(page).getByRole("button", { name }).locator("font font").click();
    await expect(banner(page)).toBeHidden();
    expect(await page.evaluate(() => JSON.parse(localStorage.cookiekeuze).choice)).toBe(choice);
  }
});

test("reopened, the banner shows the present choice, and closing it changes nothing", async ({ page }) => {
  await page.goto("/");
  await expect(banner(page).getByRole("button")).toHaveText(["Accepteren", "Weigeren"]);
  const reopen = page.getByRole("button", { name: "Cookiekeuze wijzigen" });
  for (const [name, shown, close] of [
    ["Accepteren", "Uw keuze nu: geaccepteerd", () => choose(page, "Sluiten")],
    ["Weigeren", "Uw keuze nu: geweigerd", () => page.keyboard.press("Escape")],
  ]) {
    await reopen.click();
    await choose(page, name);
    const stored = await page.evaluate(() => localStorage.cookiekeuze);
    await reopen.click();
    expect(await banner(page).innerText()).toContain(`${shown}\n`);
    await close();
    await expect(banner(page)).toBeHidden();
    await expect(reopen).toBeFocused();
    expect(await page.evaluate(() => localStorage.cookiekeuze)).toBe(stored);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: phone });

  for (const taps of [1, 2]) {
    test(`tapping ${taps} x beside the open menu closes it, and accepts nothing`, async ({ page, outside }) => {
      await page.goto("/");
      await expect(banner(page)).toBeVisible();
      const { x, y, height } = await banner(page).getByRole("button", { name: "Accepteren" }).boundingBox();
      await page.getByRole("button", { name: "Menu" }).click();
      await page.mouse.click(x + 12, y + height / 2, { clickCount: taps });
      await expect(page.locator(":popover-open")).toHaveCount(0);
      await expect(banner(page)).toBeVisible();
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
      expect(outside).toEqual([]);
    });
  }
});

test("a page that Back restores counts once, and accepting again does not", async ({ page, hits }) => {
  await accept(page);
  await restoreByBack(page);
  await page.getByRole("button", { name: "Cookiekeuze wijzigen" }).click();
  await choose(page, "Accepteren");
  await settle(page);
  expect(hits("page_view")).toHaveLength(2);
  expect(await page.evaluate(() => window.initialisations)).toBe(1);
});

test("withdrawal stops the tag in every tab, and no cookie comes back", async ({ page, context, hits }) => {
  await accept(page);
  const other = await context.newPage();
  await other.goto("/faq");
  await expect.poll(() => hits("page_view")).toHaveLength(2);
  await withdraw(page);
  await expect(page.getByRole("button", { name: "Cookiekeuze wijzigen" })).toBeFocused();
  await expect.poll(() => other.evaluate(() => window["ga-disable-G-TEST123456"])).toBe(true);
  await settle(page);
  const sent = hits().length;
  for (const tab of [page, other]) {
    await restoreByBack(tab);
    await tab.goto("/visie");
    await settle(tab);
  }
  expect(await cookies(page)).toEqual([]);
  expect(hits()).toHaveLength(sent);
});

test("the choice lasts six months", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-02T12:00:00Z");
  await accept(page);
  await page.clock.setFixedTime("2027-06-30T12:00:00Z");
  await page.reload();
  await expect(banner(page)).toBeHidden();
  await page.clock.setFixedTime("2027-07-02T12:00:00Z");
  await page.reload();
  await expect(banner(page)).toBeVisible();
  expect(await cookies(page)).toEqual([]);
});

test("with storage blocked, the choice holds for the page", async ({ page, hits }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await accept(page);
  await expect(banner(page)).toBeHidden();
  await expect.poll(() => hits("page_view")).toHaveLength(1);
});

test("the two buttons are equals", async ({ page }) => {
  await page.goto("/");
  const looks = await banner(page)
    .getByRole("button")
    .evaluateAll((buttons) =>
      buttons.map((button) => {
        const { width, height, color, background, border, font } = getComputedStyle(button);
        return { width, height, color, background, border, font };
      }),
    );
  expect(looks).toEqual([looks[0], looks[0]]);
});

for (const viewport of [phone, { width: 1440, height: 900 }]) {
  test(`the banner shifts nothing and is never the largest paint at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const path of paths) {
      await page.goto(path);
      const inBanner = await page.evaluate(
        () =>
          new Promise((resolve) =>
            new PerformanceObserver((list) =>
              resolve(!!list.getEntries().at(-1).element.closest(".consent-banner")),
            ).observe({
              type: "largest-contentful-paint",
              buffered: true,
            }),
          ),
      );
      expect(inBanner, path).toBe(false);
    }
    await page.evaluate(() => document.fonts.ready);
    const before = await page.getByRole("main").boundingBox();
    await choose(page, "Weigeren");
    expect(await page.getByRole("main").boundingBox()).toEqual(before);
  });
}

test("without an id there is no banner and no analytics code", async ({ request, sampleUrl }) => {
  const response = await request.get(sampleUrl);
  expect((await response.text()) + response.headers()["content-security-policy"]).not.toMatch(
    /googletagmanager|google-analytics|Accepteren|dataLayer/i,
  );
});
