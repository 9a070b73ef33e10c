import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/browser.ts";
import { articleSlugs, contentWith } from "../support/content.ts";

test("the newest three are cards, and the rest a list by year with the undated last", async ({ page, grownUrl }) => {
  await page.goto(`${grownUrl}/blog`);
  await expect(page.locator(".card h2")).toHaveText([
    "Zonbescherming",
    "Een droge huid in de winter",
    "Stoppen met roken",
  ]);
  await expect(page.locator(".card time").first()).toHaveText("15 december 2026");
  await expect(page.locator("dialog")).toHaveCount(3);
  await expect(page.locator(".archive h3")).toHaveText(["2026", "2025", "Zonder datum"]);
  await expect(page.locator(".archive a")).toHaveCount(21);
  await expect(page.locator(".archive ul").last().getByRole("link")).toHaveText([
    "Gezonde voeding",
    "Voldoende slaap",
    "Voldoende beweging",
  ]);

  await page.goto("/blog");
  await expect(page.locator(".archive, time")).toHaveCount(0);
});

test("one or two cards keep their size, and stand in the middle", async ({ page, serve }) => {
  const cards = () => page.locator(".card").evaluateAll((all) => all.map((card) => card.getBoundingClientRect()));
  await page.goto("/blog");
  const [, middle] = await cards();
  const content = contentWith();
  for (const slug of articleSlugs.slice(1)) {
    rmSync(join(content, "articles", `${slug}.yaml`));
    await page.goto(`${await serve(content)}/blog`);
    const few = await cards();
    expect(few[0].width).toBeCloseTo(middle.width, 0);
    expect(few[0].left + few.at(-1).right).toBeCloseTo(middle.left + middle.right, 0);
  }
});

test("an article's text and tips are alike in its dialog and on its page, a level apart", async ({
  page,
  grownUrl,
}) => {
  await page.goto(`${grownUrl}/blog#test-1`);
  const dialog = page.getByRole("dialog", { name: "Zonbescherming" });
  await expect(dialog.getByRole("heading", { level: 3 })).toHaveText(["Een tussenkop", "Begin klein"]);
  const text = await dialog.locator(".article-body").textContent();

  await dialog.getByRole("link", { name: "Open als pagina" }).click();
  await expect(page).toHaveTitle("Zonbescherming | Testpraktijk");
  const article = page.getByRole("article");
  await expect(article.getByRole("heading", { level: 1 })).toHaveText("Zonbescherming");
  await expect(article.getByRole("heading", { level: 2 })).toHaveText(["Een tussenkop", "Begin klein"]);
  await expect(article.locator(".article-body")).toHaveText(text);
  await expect(article.locator("time")).toHaveAttribute("datetime", "2026-12-15");
  await expect(article).toContainText("vervangen het advies van uw huisarts niet");
  await expect(page.locator(".read-on a")).toHaveCount(3);
});

test("the released address of an older article leads to its page, and Back leaves", async ({ page, grownUrl }) => {
  await page.goto(`${grownUrl}/faq`);
  await page.goto(`${grownUrl}/blog#Voldoende-Slaap`, { waitUntil: "commit" });
  await expect(page).toHaveURL(`${grownUrl}/artikel/voldoende-slaap`);
  await page.goBack();
  await expect(page).toHaveURL(`${grownUrl}/faq`);
});
