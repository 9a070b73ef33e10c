import { expect, phone, test } from "../support/browser.ts";
import { contentWith, entryPaths } from "../support/content.ts";

const laptop = { width: 1366, height: 625 };

const sectionTitles = [
  "Wat is het?",
  "Doel",
  "Duur van het resultaat",
  "Bijwerkingen",
  "Effect na hoelang?",
  "Niet geschikt voor",
  "Contra-indicaties",
  "Kosten",
  "Mogelijke zones",
  "Alarmsignalen na de behandeling",
];

const releasedIds = (zones) => [
  ..."wat doel duur bijwerkingen effect niet-geschikt contra-indicaties kosten zones".split(" "),
  ...Array.from({ length: zones }, (_, index) => `zone-${index + 1}`),
  "alarmsignalen",
];

/** Runs in the page: neither the top nor the bottom of the element lies under a bar or off the screen. */
function uncovered(element) {
  const { x, top, bottom, width } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
}

test("the page has the guide-price note and the two steps", async ({ page }) => {
  await page.goto("/behandelingen");
  await expect(page.locator(".page-intro")).toContainText(/richtprijzen.*hoeveelheid product/);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([/^Stap 1/, /^Stap 2/, "Richtprijzen"]);
  await expect(page.locator(".treatments h3")).toHaveText([
    "Kennismaking",
    "Spierontspanner",
    "Filler",
    "Skin booster",
    "PRP",
  ]);
  await expect(page.locator(".treatments__chip")).toHaveText("50 euro");
  await expect(page.locator(".treatments__intake")).toContainText(/behandeling.*afgetrokken/);
  await expect(page.locator(".treatment-card")).toHaveText([
    /3 tot 4 maanden.*50-400\seuro per zone/,
    /minimaal 6 maanden, tot ongeveer 18 maanden.*prijs na consultatie/,
    /reeks.*prijs na consultatie/,
    /huid en haar.*reeks.*prijs na consultatie/,
  ]);
});

for (const [slug, title, facts] of [
  [
    "spierontspanner",
    "Spierontspanner",
    {
      duur: /gemiddeld 3 tot 4 maanden[\s\S]*om de 3 tot 4 maanden/,
      effect: /enkele dagen tot een week[\s\S]*2 weken[\s\S]*bijgewerkt/,
      "contra-indicaties": /Zwangerschap en borstvoeding[\s\S]*Neuromusculaire[\s\S]*bloedverdunners/,
      alarmsignalen: /slikken/,
    },
  ],
  ["filler", "Filler", { duur: /minimaal 6 maanden, tot ongeveer 18 maanden[\s\S]*12 tot 18/, alarmsignalen: /wit/ }],
  ["skin-booster", "Skin booster", { wat: /reeks/, duur: /jaarlijks/ }],
  ["prp", "PRP", { wat: /reeks/, doel: /Huid[\s\S]*Haar[\s\S]*bewijs is beperkt/, duur: /jaarlijks/ }],
]) {
  test(`${title} has nine sections and its warning signs, alike in its dialog and on its page`, async ({ page }) => {
    const texts = [];
    for (const [url, level] of [
      [`/behandelingen#${slug}`, 2],
      [`/behandeling/${slug}`, 1],
    ]) {
      await page.goto(url);
      const body = page.locator(".treatment-body").filter({ visible: true });
      await expect(page.getByRole("heading", { name: title, level, exact: true })).toBeInViewport();
      await expect(body.getByRole("term")).toHaveText(["Duur van het resultaat", "Effect na", "Richtprijs"]);
      await expect(body.getByRole("definition").last()).toBeInViewport();
      await expect(body.locator(`h${level + 1}`)).toHaveText(sectionTitles);
      for (const [section, fact] of Object.entries(facts))
        await expect(page.locator(`#${slug}_${section}`)).toContainText(fact);
      await expect(page.locator(`#${slug}_zones`)).toContainText("richtprijzen, inclusief btw");
      await expect(body.locator('a[href="tel:112"]')).toHaveCount(1);

      const zones = await body.locator(".zone-list li").count();
      expect(zones).toBeGreaterThanOrEqual(4);
      for (const part of ["img", `h${level + 2}`, ".zone-list__text"])
        await expect(body.locator(`.zone-list ${part}`)).toHaveCount(zones);
      expect(await body.locator("[id]").evaluateAll((all) => all.map(({ id }) => id))).toEqual(
        releasedIds(zones).map((part) => `${slug}_${part}`),
      );
      texts.push((await body.textContent()).replace("Afdrukken voor thuis", ""));
    }
    expect(texts[1]).toBe(texts[0]);
  });
}

test("the zone drawings load when a dialog needs them, each from its own view", async ({ page, request }) => {
  const fetched = [];
  page.on("request", (each) => each.url().includes("/zones-") && fetched.push(each.url()));
  await page.goto("/behandelingen", { waitUntil: "networkidle" });
  expect(fetched).toEqual([]);
  const sources = await page.locator("dialog img").evaluateAll((all) => all.map(({ src }) => src));
  const sheet = await (await request.get(sources[0])).text();
  for (const source of sources) expect(sheet).toContain(`<view id="${source.split("#")[1]}"`);

  await page.goto("/behandelingen#spierontspanner_zones");
  const pictures = page.locator("#spierontspanner .zone-list img");
  for (const index of [0, 1]) await pictures.nth(index).evaluate((image) => image.decode());
  expect((await pictures.nth(0).screenshot()).equals(await pictures.nth(1).screenshot())).toBe(false);
});

for (const viewport of [phone, laptop]) {
  test(`at ${viewport.width} px the contents stay in reach, and no jump hides a heading`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const url of ["/behandeling/spierontspanner", "/behandelingen#spierontspanner"]) {
      await page.goto(url);
      await page.evaluate(() => document.fonts.ready);
      const links = page.locator(".treatment-body__jumps a, .treatment-page__contents a").filter({ visible: true });
      await expect(links).not.toHaveCount(0);
      for (const link of (await links.all()).reverse()) {
        await link.click();
        const heading = page.locator(`${await link.getAttribute("href")} > :first-child`);
        await expect.poll(() => heading.evaluate(uncovered)).toBe(true);
        expect((await heading.boundingBox()).y).toBeLessThan(200);
        await expect(links.first()).toBeInViewport();
      }
    }
  });
}

test("calling comes before booking, and a phone never shows two booking buttons", async ({ page }) => {
  for (const url of ["/behandelingen#filler", "/behandeling/filler"]) {
    await page.goto(url);
    await expect(page.locator("#filler .dialog__foot a, .call-and-book a")).toHaveText([/^Bellen/, /afspraak/i]);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const viewport of [phone, { width: 844, height: 390 }]) {
    await page.setViewportSize(viewport);
    for (const url of ["/behandelingen", entryPaths[0], entryPaths.at(-1)]) {
      await page.goto(url);
      await expect(page.locator(".button", { hasText: /afspraak/i }).filter({ visible: true })).toHaveCount(1);
    }
    await page.goto("/behandelingen#filler");
    const [bar, sheet] = [await page.locator(".call-bar").boundingBox(), await page.locator("#filler").boundingBox()];
    expect([sheet.width, sheet.y + sheet.height]).toEqual([viewport.width, bar.y + bar.height]);
  }
});

test.describe("the face map", () => {
  const mapOf = (page) => page.getByRole("navigation", { name: "Zones op het gezicht" });
  const shownCaptions = (page) =>
    mapOf(page)
      .locator("a .face-map__caption")
      .evaluateAll((all) =>
        all.filter((each) => getComputedStyle(each).opacity === "1").map((each) => each.textContent),
      );

  test("shows one zone's name and price on pointing or focus, and leads to its row", async ({ page }) => {
    await page.goto("/behandelingen#spierontspanner_zones");
    await expect(mapOf(page).getByRole("link")).toHaveCount(13);
    await mapOf(page).getByRole("link", { name: "7 Lipflip ongeveer 50 euro" }).focus();
    expect(await shownCaptions(page)).toEqual(["Lipflip ongeveer 50\u00a0euro"]);
    const pin = mapOf(page).getByRole("link", { name: "Tandenknarsen" });
    await pin.hover();
    expect(await shownCaptions(page)).toEqual(["Tandenknarsen ongeveer 200-300\u00a0euro"]);
    await pin.click();
    await expect(page.locator("li:focus h4")).toHaveText("Tandenknarsen");

    await page.setViewportSize(phone);
    await expect(mapOf(page)).toBeHidden();
  });

  test("shows wherever five zones lie on the face, with a line from each number", async ({ page, grownUrl }) => {
    for (const [slug, pins] of Object.entries({ spierontspanner: 13, filler: 6, "skin-booster": 0, needling: 0 })) {
      await page.goto(`${grownUrl}/behandeling/${slug}`);
      await expect(mapOf(page).getByRole("link")).toHaveCount(pins);
      const gaps = await page.evaluate(() => {
        const lines = document.querySelector(".face-map path");
        const starts = [...(lines?.getAttribute("d").matchAll(/M(\d+) (\d+)/g) ?? [])];
        return [...document.querySelectorAll(".face-map a")].map((pin, index) => {
          const start = new DOMPoint(starts[index][1], starts[index][2]).matrixTransform(lines.getScreenCTM());
          const { x, y, width, height } = pin.getBoundingClientRect();
          return Math.hypot(x + width / 2 - start.x, y + height / 2 - start.y);
        });
      });
      expect(Math.max(0, ...gaps)).toBeLessThan(2);
    }
  });

  test("fits a laptop, caption and all, whichever number has the focus", async ({ page }) => {
    await page.setViewportSize(laptop);
    for (const url of ["/behandelingen#spierontspanner_zones", "/behandeling/spierontspanner#spierontspanner_zones"]) {
      await page.goto(url);
      for (const scroll of [0, 400]) {
        await mapOf(page).hover({ position: { x: 5, y: 80 } });
        await page.mouse.wheel(0, scroll);
        for (const pin of await mapOf(page).getByRole("link").all()) {
          await pin.focus();
          await expect.poll(() => pin.evaluate(uncovered)).toBe(true);
          await expect(mapOf(page)).toBeInViewport({ ratio: 0.99 });
        }
      }
    }
  });
});

test("a treatment's page has its own title, and leads back and on", async ({ page }) => {
  await page.goto("/behandeling/prp");
  await expect(page).toHaveTitle("PRP | Voorbeeldpraktijk");
  await expect(page.locator("header [aria-current]")).toHaveText("Behandelingen");
  await expect(page.locator(".read-on a")).toHaveText(["Spierontspanner", "Filler", "Skin booster"]);
  await page.getByRole("main").getByRole("link", { name: "Behandelingen" }).click();
  await expect(page).toHaveURL("/behandelingen");
});

test("without treatments, articles or an intake price, no section is empty", async ({ page, serve }) => {
  const drafts = entryPaths.map((path) => path.replace("/behandeling", "treatments").replace("/artikel", "articles"));
  const url = await serve(
    contentWith(Object.fromEntries(drafts.map((file) => [`${file}.yaml`, { published: "nee" }])), {
      "pages/treatments.yaml": { "intake.price": "", "intake.billing": "" },
      "pages/faq.yaml": (text) => text.replace("{kennismaking}", "wat de arts u zegt"),
    }),
  );
  await page.goto(`${url}/behandelingen`);
  await expect(page.getByRole("main").getByRole("heading")).toHaveText([
    "Behandelingen",
    "Eerst een gesprek",
    "Kennismaking",
  ]);
  await expect(page.getByRole("main")).not.toContainText(/Stap|euro|alle prijzen/);
  await expect(page.locator("main :is(p, ul):empty")).toHaveCount(0);
  await page.goto(`${url}/blog`);
  await expect(page.getByRole("main")).toContainText("geen artikels");
  await expect(page.locator("main ul")).toHaveCount(0);
});
