import { expect, test } from "../support/browser.ts";
import { contentWith } from "../support/content.ts";

test("the map names its provider and loads on one click, with analytics on", async ({ page, liveUrl, outside }) => {
  await page.goto(`${liveUrl}/contact`);
  await expect(page.locator(".map-panel")).toContainText("OpenStreetMap");
  await expect(page.getByRole("link", { name: /^Plan uw route/ })).toHaveAttribute(
    "href",
    "https://www.google.com/maps/dir/?api=1&destination=Teststraat%2012%2C%209000%20Gent",
  );
  await page.getByRole("button", { name: "Accepteren" }).click();
  await expect.poll(() => outside).toEqual([expect.stringContaining("googletagmanager")]);
  await page.getByRole("button", { name: "Toon de kaart" }).click();
  await expect(page.getByTitle("Kaart: Testpraktijk")).toBeFocused();
  await expect(page.locator(".map-panel").getByText("Teststraat 12")).toBeHidden();
  await expect
    .poll(() => outside[1])
    .toBe(
      "https://www.openstreetmap.org/export/embed.html?bbox=3.71140,51.05130,3.72340,51.05730&layer=mapnik&marker=51.0543,3.7174",
    );
});

test("Google's pasted embed code gives a Google map", async ({ page, serve, outside }) => {
  const map = '<iframe src="https://www.google.com/maps/embed?pb=!1m18!2sGent" width="600" style="border:0;"></iframe>';
  await page.goto(`${await serve(contentWith({ "practice.yaml": { map } }))}/contact`);
  await expect(page.locator(".map-panel")).toContainText("Google Maps");
  await page.getByRole("button", { name: "Toon de kaart" }).click();
  await expect.poll(() => outside).toEqual(["https://www.google.com/maps/embed?pb=!1m18!2sGent"]);
});

test("without a map, hours, access or parking, Contact leaves them out", async ({ page, serve }) => {
  const bare = { "practice.yaml": { map: "" }, "pages/contact.yaml": { hours: [], access: "", parking: "" } };
  const response = await page.goto(`${await serve(contentWith(bare))}/contact`);
  await expect(page.getByRole("link", { name: /^Plan uw route/ })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/Toon de kaart|Openingsuren|Bereikbaarheid|Parkeren/);
  await expect(page.locator(".map-panel, main svg:not(.icon)")).toHaveCount(0);
  expect(response.headers()["content-security-policy"]).toContain("frame-src 'none'");
});

test("before the click and while the provider hangs, the address stands in words", async ({ page }) => {
  await page.route("https://www.openstreetmap.org/**", () => {});
  await page.goto("/contact");
  const panel = page.locator(".map-panel");
  await expect(panel.getByText("Voorbeeldstraat 1")).toBeVisible();
  await expect(page.locator("main svg:not(.icon)")).toHaveCount(0);
  await panel.getByRole("button", { name: "Toon de kaart" }).click();
  await expect(panel.getByText("Voorbeeldstraat 1")).toBeVisible();
  await expect(panel.getByText("wordt geladen")).toBeVisible();
  await expect(panel.getByRole("button")).toHaveCount(0);
  // A trial click fails if the empty frame lies over the link.
  await panel.getByRole("link", { name: /^Plan uw route/ }).click({ trial: true });
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the address and the route link stand without a map", async ({ page }) => {
    await page.goto("/contact");
    await expect(page.locator(".map-panel")).toBeHidden();
    await expect(page.locator(".contact-card")).toContainText("Voorbeeldstraat 1");
    await expect(page.getByRole("link", { name: /^Plan uw route/ })).toBeVisible();
  });
});
