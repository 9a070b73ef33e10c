import { expect, test } from "../support/browser.ts";
import { contentWith } from "../support/content.ts";

for (const fragment of ["Filler", "filler?utm_source=x", "FILLER&utm_source=x", "filler%3Futm_source=x", "filler."]) {
  test(`#${fragment} opens the dialog, which then closes as usual`, async ({ page }) => {
    await page.goto(`/behandelingen#${fragment}`);
    await page.getByRole("dialog", { name: "Filler" }).getByRole("button", { name: "Venster sluiten" }).click();
    await expect(page).toHaveURL("/behandelingen");
  });
}

for (const [url, part] of [
  ["/behandelingen#Filler_Zones?utm_source=x", "#filler_zones h3"],
  ["/behandeling/filler#Filler_Zones", "#filler_zones h2"],
  ["/faq#Doet-Een-Behandeling-Pijn?utm_source=x", "#doet-een-behandeling-pijn .prose"],
  ["/consultatieplan#Dringende-hulp", "#dringende-hulp h2"],
  ["/Consultatieplan#dringende-hulp&utm_source=x", "#dringende-hulp h2"],
]) {
  test(`${url} shows its part`, async ({ page }) => {
    await page.goto(url, { waitUntil: "commit" });
    await expect(page.locator(part)).toBeInViewport();
  });
}

test("a fragment typed into an open page works too, and an unknown one does nothing", async ({ page }) => {
  await page.goto("/behandelingen#%E0%A4%A");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.evaluate(() => location.assign("#PRP"));
  await expect(page.getByRole("dialog", { name: "PRP" })).toBeVisible();
});

test("a path in capitals, or with what a mail leaves behind, finds its page", async ({ page }) => {
  for (const [typed, found] of [
    ["/FAQ", "/faq"],
    ["/Contact/", "/contact"],
    ["/Behandeling/Filler?a=B#filler_zones", "/behandeling/filler?a=B#filler_zones"],
    ["/faq&utm_source=x", "/faq"],
    ["/visie).", "/visie"],
  ]) {
    await page.goto(typed, { waitUntil: "commit" });
    await expect(page).toHaveURL(found);
    await expect(page).not.toHaveTitle("Pagina niet gevonden");
  }
});

test("a wrong path is tried once more at most, on this site", async ({ page, sampleUrl }) => {
  const asked = [];
  page.on("request", (request) => request.isNavigationRequest() && asked.push(request.url()));
  for (const [typed, tried] of [
    ["/Nergens", "/nergens"],
    ["/Priv%C3%A9", "/priv%C3%A9"],
    ["//Elders.example", "//elders.example"],
  ]) {
    asked.length = 0;
    await page.goto(sampleUrl + typed, { waitUntil: "commit" });
    await page.waitForURL(sampleUrl + tried);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pagina niet gevonden");
    expect(asked).toEqual([sampleUrl + typed, sampleUrl + tried]);
  }
});

test("a subfolder keeps its capitals, and a slug may start with a digit", async ({ page, serve }) => {
  const article = (title, more) => ({ title, summary: "Een verzonnen zin.", text: "Een verzonnen tekst.", ...more });
  const url = await serve(
    contentWith({
      "practice.yaml": { siteUrl: "https://www.voorbeeldpraktijk.example/Praktijk" },
      "articles/10-tips.yaml": article("10 tips", { date: "2020-01-01" }),
      "articles/5-vragen.yaml": article("5 vragen", { order: "9" }),
    }),
  );
  expect(url).toMatch(/\/Praktijk$/);
  await page.goto(`${url}/BLOG#10-Tips`, { waitUntil: "commit" });
  await page.getByRole("dialog", { name: "10 tips" }).getByRole("button", { name: "Sluiten", exact: true }).click();
  await expect(page).toHaveURL(`${url}/blog`);
  await page.getByRole("link", { name: "10 tips" }).press("Enter");
  await expect(page).toHaveURL(`${url}/blog#10-tips`);
  // With only undated articles in the list, it needs no years.
  await expect(page.locator(".archive :is(h2, h3)")).toHaveText(["Meer artikels"]);
  await page.goto(`${url}/blog#5-vragen`, { waitUntil: "commit" });
  await expect(page).toHaveURL(`${url}/artikel/5-vragen`);
});
