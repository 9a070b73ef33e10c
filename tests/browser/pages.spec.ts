import { expect, test } from "../support/browser.ts";

async function expectTexts(locator, texts) {
  for (const text of texts) await expect(locator).toContainText(text);
}

test("Visie has the vision, the trainings and the membership", async ({ page }) => {
  await page.goto("/visie");
  await expect(page.locator(".timeline li")).toHaveCount(4);
  await expectTexts(page.getByRole("main"), [
    "Een gezicht hoort te bewegen",
    "Voorbeeldopleiding tot arts",
    "Belgische Voorbeeldvereniging voor Esthetische Geneeskunde",
  ]);
});

test("without a portrait or colleagues, the doctor's name signs Visie", async ({ page }) => {
  await page.goto("/visie");
  await expect(page.locator(".practitioner")).toHaveText("Dr. A. Voorbeeldarts (voorbeeldtitel)");
  await expect(page.getByRole("main")).not.toContainText("Collega");
});

test("Visie shows a colleague's portrait, title and trainings", async ({ page, grownUrl }) => {
  await page.goto(`${grownUrl}/visie`);
  await expect(page.getByAltText("Portret van Dr. Tess Tester")).toBeInViewport();
  const section = page.locator("section", { has: page.getByRole("heading", { name: "Collega in de praktijk" }) });
  await expect(section.getByAltText("Portret van Dr. Çağrı Proefpersoon")).toBeVisible();
  await expectTexts(section, ["dermatoloog", "2019", "Proefopleiding dermatologie", "Testinstituut"]);
  await expect(section).not.toContainText("Testopleiding");
});

test("Consultatieplan explains the intake and the photos, and lists the aftercare", async ({ page }) => {
  await page.goto("/consultatieplan");
  await expectTexts(page.getByRole("main"), [
    "De kennismaking",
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
  await expect(page.locator(".faq__help").getByRole("link", { name: "000 00 00 00", exact: true })).toBeVisible();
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

test("a section opens with brief motion, unless the visitor wants none, and its ring is round", async ({ page }) => {
  await page.goto("/faq");
  const duration = () =>
    page
      .locator("details")
      .first()
      .evaluate((section) => Number.parseFloat(getComputedStyle(section, "::details-content").transitionDuration));
  expect(await duration()).toBe(0.2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await duration()).toBe(0);
  await page.locator("summary").first().focus();
  await expect(page.locator("summary").first()).toHaveCSS("border-radius", "14px");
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
    /rechten[\s\S]*verbeteren[\s\S]*overdragen[\s\S]*bezwaar[\s\S]*wissen[\s\S]*beperken[\s\S]*intrekken[\s\S]*klacht[\s\S]*ombudsdienst.*Galileelaan 5/,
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

test("with colleagues, the doctor stays the GDPR controller", async ({ page, grownUrl }) => {
  await page.goto(`${grownUrl}/privacy`);
  await expect(page.getByRole("main").locator(".panel")).toContainText("Dr. Tess Tester");
  await expect(page.getByRole("main")).not.toContainText("Proefpersoon");
});

test("an extra page has its title, its text and a way to ask", async ({ page, grownUrl }) => {
  await page.goto(`${grownUrl}/annuleren`);
  const main = page.getByRole("main");
  await expect(main.getByRole("heading", { level: 1 })).toHaveText("Een afspraak annuleren");
  await expect(main.getByRole("heading", { level: 2 })).toHaveText(["Op tijd verwittigen", "Hebt u een vraag?"]);
  await expect(main.getByRole("listitem")).toHaveText(["Een eerste regel.", "Een tweede regel."]);
  await expect(main.getByRole("link", { name: "onthaal@testpraktijk.test" })).toBeVisible();
});

test("a missing page leads to Home, the prices, Contact and urgent care", async ({ page }) => {
  await page.goto("/nergens");
  const targets = await page.locator("main a").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(targets).toEqual(["/", "/behandelingen", "/contact", "/consultatieplan#dringende-hulp"]);
});

for (const path of ["/", "/visie", "/contact", "/privacy"]) {
  test(`outside running text, a translator leaves the names and the address on ${path}`, async ({ page, grownUrl }) => {
    await page.goto(grownUrl + path);
    const translated = await page
      .getByRole("main")
      .getByText(/Tess Tester|Proefpersoon|Teststraat/)
      .evaluateAll((all) => all.filter((each) => !each.closest(".prose")).map((each) => each.translate));
    expect(new Set(translated)).toEqual(new Set([false]));
  });
}

for (const path of ["/", "/visie", "/contact"]) {
  test(`no photo on ${path} moves the page when it arrives`, async ({ page, grownUrl }) => {
    const held = [];
    await page.route("**/*.webp", (route) => held.push(route));
    await page.goto(grownUrl + path, { waitUntil: "domcontentloaded" });
    const edges = () =>
      page.locator("img, footer").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load().catch(() => {}))));
    const before = await edges();
    await page.route("**/*.webp", (route) => route.continue());
    for (const route of held) await route.continue();
    await page
      .locator("img")
      .evaluateAll((all) => Promise.all(all.map((each) => Object.assign(each, { loading: "eager" }).decode())));
    expect(await edges()).toEqual(before.map((edge) => expect.closeTo(edge, 0)));
  });
}
