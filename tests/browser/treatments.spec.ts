import { expect, phone, test } from "../support/browser.ts";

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

test("the page has the guide-price note and the two steps", async ({ page }) => {
  await page.goto("/behandelingen");
  await expect(page.locator(".page-intro")).toContainText(/richtprijzen.*hoeveelheid product/);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([/^Stap 1/, /^Stap 2/]);
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([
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
  test(`${title} has nine sections, its warning signs, calling and booking`, async ({ page }) => {
    await page.goto(`/behandelingen#${slug}`);
    const dialog = page.getByRole("dialog", { name: title });
    await expect(dialog.getByRole("heading", { level: 3 })).toHaveText([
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
    ]);
    for (const [section, fact] of Object.entries(facts))
      await expect(page.locator(`#${slug}_${section}`)).toContainText(fact);
    await expect(page.locator(`#${slug}_zones`)).toContainText("richtprijzen, inclusief btw");
    await expect(dialog.locator('a[href="tel:112"]')).toBeVisible();
    await expect(dialog.getByRole("link", { name: /^Bellen/ })).toBeInViewport();
    await expect(dialog.getByRole("link", { name: /^Afspraak maken/ })).toBeInViewport();

    const zones = await dialog.locator(".zone-list li").all();
    expect(zones.length).toBeGreaterThanOrEqual(4);
    for (const zone of zones) {
      await expect(zone.locator("svg")).toBeVisible();
      await expect(zone.locator("p")).toHaveText([slug === "spierontspanner" ? /euro/ : "prijs na consultatie", /\w+/]);
    }
  });
}

test("the fourteen zones have the specified prices", async ({ page }) => {
  await page.goto("/behandelingen#spierontspanner");
  const list = page.locator("#spierontspanner .zone-list");
  await expect(list.locator("h4")).toHaveText(toxinPrices.map(([title]) => title));
  await expect(list.locator(".zone-list__price")).toHaveText(toxinPrices.map(([, price]) => `ongeveer ${price} euro`));
});

test("the face map shows one zone's name and price on pointing or focus", async ({ page }) => {
  await page.goto("/behandelingen#spierontspanner_zones");
  const map = page.getByRole("navigation", { name: "Zones op het gezicht" });
  const caption = map.locator("text").filter({ visible: true });
  await expect(map.getByRole("link")).toHaveCount(13);
  await map.getByRole("link", { name: /^Lipflip/ }).focus();
  await expect(caption).toHaveText(["Lipflip", "ongeveer 50 euro"]);
  const pin = map.getByRole("link", { name: /^Tandenknarsen/ }).locator(".face-map__pin");
  await pin.hover();
  await expect(caption).toHaveText(["Tandenknarsen", "ongeveer 200-300 euro"]);
  await pin.click();
  await expect(page.locator("li:focus h4")).toHaveText("Tandenknarsen");

  await page.setViewportSize(phone);
  await expect(map).toBeHidden();
});
