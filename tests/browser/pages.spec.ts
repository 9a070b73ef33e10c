import { expect, test } from "../support/browser.ts";

async function expectTexts(locator, texts) {
  for (const text of texts) await expect(locator).toContainText(text);
}

test("Home introduces the doctor, links to four pages and shows no price", async ({ page }) => {
  await page.goto("/");
  const main = page.getByRole("main");
  await expectTexts(main, ["Alles begint met een gesprek", "Dr. A. Voorbeeld"]);
  for (const path of ["/visie", "/consultatieplan", "/behandelingen", "/blog"]) {
    await expect(main.locator(`a[href="${path}"]`).first()).toBeVisible();
  }
  await expect(main).not.toContainText(/€|euro/);
});

test("Visie has the vision, the trainings and the membership", async ({ page }) => {
  await page.goto("/visie");
  await expect(page.locator(".vision__timeline li")).toHaveCount(4);
  await expectTexts(page.getByRole("main"), [
    "Een gezicht hoort te bewegen",
    "Voorbeeldopleiding tot arts",
    "Belgische Voorbeeldvereniging voor Esthetische Geneeskunde",
  ]);
});

test("Consultatieplan explains the intake and the photos, and lists the aftercare", async ({ page }) => {
  await page.goto("/consultatieplan");
  await expectTexts(page.getByRole("main"), [
    "Het intakegesprek",
    "Voor en na de behandeling neemt de arts foto’s",
    "strikt vertrouwelijk",
    "nooit gedeeld zonder uw uitdrukkelijke toestemming",
    "14 dagen",
  ]);
  await expect(page.locator("#nazorg li")).toHaveText([
    /eerste uren niet liggen/,
    /Sport de eerste 24 uur niet/,
    /niet naar de sauna of het stoombad/,
    /niet bloot aan hitte of zon/,
    /geen alcohol/,
    /Wrijf of druk niet/,
    /geen make-up op de behandelde zone, tenzij/,
    /ongewone klachten, pijn of complicaties.*contact op met de arts/,
  ]);
});

test("urgent care is always open, with three levels and numbers to tap", async ({ page }) => {
  await page.goto("/consultatieplan#dringende-hulp");
  const block = page.locator("#dringende-hulp");
  await expect(block.getByRole("heading", { name: "Bel 112 bij:" })).toBeInViewport();
  await expect(block.getByRole("heading", { level: 3 })).toHaveText([
    "Wat is normaal?",
    "Bel 112 bij:",
    "Bel meteen de arts bij:",
    "Bel de arts dezelfde dag bij:",
  ]);
  await expect(block.locator(".care-cards__immediately")).toContainText("spoeddienst");
  const numbers = await block.locator("a").evaluateAll((links) => links.map((link) => link.href));
  expect(numbers).toEqual(["tel:112", "tel:112", "tel:+3200000000", "tel:+3200000000", "tel:1733"]);
  for (const path of ["/faq", "/contact"]) {
    await page.goto(path);
    await expect(page.getByRole("main").getByRole("link", { name: /^Dringende hulp/ })).toHaveAttribute(
      "href",
      "/consultatieplan#dringende-hulp",
    );
  }
});

test("Blog has three cards, each with a dialog of tips", async ({ page }) => {
  await page.goto("/blog");
  const titles = ["Gezonde voeding", "Voldoende slaap", "Voldoende beweging"];
  await expect(page.locator(".card h2")).toHaveText(titles);
  for (const title of titles) {
    await page.getByRole("link", { name: title }).click();
    const dialog = page.getByRole("dialog", { name: title });
    await expect(dialog.getByRole("listitem")).toHaveCount(5);
    if (title === "Voldoende slaap") await expect(dialog).toContainText("7 tot 9 uur");
    await dialog.getByRole("button", { name: "Sluiten", exact: true }).click();
    await expect(page).toHaveURL("/blog");
  }
});

test("FAQ has nine answers and a contact note", async ({ page }) => {
  await page.goto("/faq");
  await expect(page.locator("details .prose")).toHaveText([
    /15 tot 30 minuten/,
    /verdovende crème/,
    /geen specifieke herstelperiode/,
    /kennismaking kost 50\seuro/,
    /strikt vertrouwelijk/,
    /CE-markering/,
    /om de 3 tot 4 maanden[\s\S]*na 12 tot 18 maanden[\s\S]*booster: jaarlijks[\s\S]*PRP: jaarlijks/,
    /bloedverdunners/,
    /14 dagen/,
  ]);
  await expect(page.locator(".faq__help").getByRole("link", { name: "000 00 00 00" })).toBeVisible();
});

for (const [path, id] of [
  ["/faq", "doet-een-behandeling-pijn"],
  ["/privacy", "met-welk-doel"],
]) {
  test(`a section of ${path} expands, collapses and has its own link`, async ({ page }) => {
    await page.goto(path);
    const [summary, answer] = [page.locator(`#${id} summary`), page.locator(`#${id} .prose`)];
    await expect(answer).toBeHidden();
    await summary.click();
    await expect(answer).toBeVisible();
    await page.getByRole("link", { name: /^Link naar/ }).click();
    await expect(page).toHaveURL(`${path}#${id}`);
    await summary.press("Enter");
    await expect(answer).toBeHidden();
    await page.reload();
    await expect(answer).toBeInViewport();
  });
}

test("Contact has the doctor's card and the legal facts", async ({ page, liveUrl }) => {
  await page.goto(`${liveUrl}/contact`);
  const card = page.locator(".contact__card");
  await expectTexts(card, ["Dr. Tess Tester", "huisarts", "1-99999-15-004", "Teststraat 12 9000 Gent"]);
  await expect(card.getByRole("link", { name: "012 34 56 78" })).toHaveAttribute("href", "tel:+3212345678");
  await expect(card.locator('a[href="mailto:onthaal@testpraktijk.test"]')).toHaveText("onthaal@testpraktijk.test");
  await expectTexts(page.locator("#wettelijke-gegevens"), [
    "0123.456.749",
    "BE 0123.456.749",
    "Orde der artsen",
    "Provinciale raad van Oost-Vlaanderen",
    "Titel verleend inBelgië",
  ]);
  await expect(page.getByRole("link", { name: "Code van medische deontologie" })).toHaveAttribute(
    "href",
    /ordomedic\.be/,
  );
  await expectTexts(page.getByRole("main"), ["9 tot 18 uur", "De tram stopt", "in de straat parkeren"]);
});

test("Privacy has nine sections, the GDPR box and what article 13 asks", async ({ page }) => {
  await page.goto("/privacy");
  await expect(page.locator("details")).toHaveText([
    /^Waarom deze verklaring/,
    /^Welke gegevens[\s\S]*niet verplicht/,
    /^Met welk doel[\s\S]*6\.1\.b[\s\S]*9\.2\.h[\s\S]*geautomatiseerde besluitvorming/,
    /binnen de praktijk[\s\S]*Alleen artsen hebben toegang tot de medische dossiers en de online agenda/,
    /buiten de praktijk/,
    /buiten de EU/,
    /30 jaar na het laatste contact[\s\S]*7 jaar/,
    /rechten[\s\S]*verbeteren[\s\S]*overdragen[\s\S]*bezwaar[\s\S]*wissen[\s\S]*beperken[\s\S]*intrekken[\s\S]*klacht/,
    /Dr\. A\. Voorbeeld[\s\S]*Voorbeeldstraat 1/,
  ]);
  const box = page.locator("section", { has: page.getByRole("heading", { name: "GDPR verantwoordelijke" }) });
  await expectTexts(box, ["Voorbeeldstraat 1", "000 00 00 00"]);
  await expect(box.locator('a[href="https://www.gegevensbeschermingsautoriteit.be"]')).toBeVisible();
});

test("the website section describes this build's cookies and providers", async ({ page, liveUrl }) => {
  const section = page.locator("#website");
  await page.goto("/privacy");
  await expectTexts(section, ["Versie 02/01/2027", "geen cookies", "OpenStreetMap", "agenda.example"]);
  await expect(section).not.toContainText("Google Analytics");
  await page.goto(`${liveUrl}/privacy`);
  await expectTexts(section, ["Google Analytics", "Testhosting", "180 dagen", "gerechtvaardigd belang"]);
  await expect(section.getByRole("rowheader")).toHaveText(["_ga", "_ga_TEST123456", "cookiekeuze"]);
});
