import { expect, phone, test } from "../support/browser.ts";
import { contentWith } from "../support/content.ts";

test("the card has the doctor, the ways to reach her and the hours", async ({ page, liveUrl }) => {
  await page.goto(`${liveUrl}/contact`);
  const card = page.locator(".contact-card");
  await expect(card).toContainText(/Dr\. Tess Tester.*huisarts.*1-99999-15-004.*Teststraat 12 9000 Gent.*9 tot 18 uur/);
  await expect(card.getByRole("link", { name: "012 34 56 78", exact: true })).toHaveAttribute(
    "href",
    "tel:+3212345678",
  );
  await expect(card.locator('a[href="mailto:onthaal@testpraktijk.test"]')).toHaveText("onthaal@testpraktijk.test");
  await expect(card.locator(".button")).toHaveText([/^Bellen/, /^Maak een afspraak/]);
  await expect(page.getByRole("main")).toContainText(/De tram stopt.*in de straat parkeren/);
  await expect(page.getByRole("main")).not.toContainText("in beeld");
});

test("the legal facts name each doctor, and the business", async ({ page, grownUrl }) => {
  await page.goto(`${grownUrl}/contact`);
  await expect(page.locator("#wettelijke-gegevens section")).toHaveText([
    /^Dr\. Tess Tester.*huisarts.*verleend inBelgië.*1-99999-15-004.*Orde der artsen.*raad van Oost-Vlaanderen/,
    /^Dr\. Çağrı Proefpersoon.*dermatoloog.*verleend inBelgië.*1-99999-73-004.*raad van Antwerpen/,
    /^Testpraktijk.*0123\.456\.749.*BE 0123\.456\.749.*FOD Volksgezondheid/,
  ]);
  await expect(page.getByRole("link", { name: "Code van medische deontologie" })).toHaveAttribute(
    "href",
    /ordomedic\.be/,
  );
  await expect(page.locator(".contact-card h2")).toHaveText(["Dr. Tess Tester", "Dr. Çağrı Proefpersoon"]);
});

for (const viewport of [phone, { width: 1440, height: 900 }]) {
  test(`the photos are whole, each with its description, at ${viewport.width} px`, async ({ page, grownUrl }) => {
    await page.setViewportSize(viewport);
    await page.goto(`${grownUrl}/contact`);
    await expect(page.getByRole("figure")).toHaveText(["De ingang aan de straat", "De wachtzaal", "De behandelkamer"]);
    const ratios = await page
      .locator("figure img")
      .evaluateAll((all) => all.map(({ width, height }) => width / height));
    expect(ratios).toEqual(Array(3).fill(expect.closeTo(1.5, 1)));
  });
}

test("typed lines of hours and of an address stay lines, but not in the route link", async ({ page, serve }) => {
  const hours = "9.00-12.30\n14.00-17.00\n18.00-20.00";
  const street = "Gebouw Noord\nVoorbeeldstraat 1";
  const url = await serve(
    contentWith({ "practice.yaml": { "address.street": street }, "pages/contact.yaml": { "hours.0.hours": hours } }),
  );
  for (const path of ["/", "/contact"]) {
    await page.goto(url + path);
    const facts = page.locator("main .fact-list").first();
    expect(await facts.innerText()).toContain(hours);
    expect(await facts.innerText()).toContain(street);
    const route = new URL(await facts.getByRole("link", { name: /^Plan uw route/ }).getAttribute("href"));
    expect(route.searchParams.get("destination")).toBe("Gebouw Noord, Voorbeeldstraat 1, 0000 Voorbeeldgemeente");
  }
});
