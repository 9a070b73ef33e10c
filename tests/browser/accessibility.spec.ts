import AxeBuilder from "@axe-core/playwright";
import { HtmlValidate } from "html-validate";
import { readFolder } from "../../src/serve/preview.ts";
import { expect, phone, test } from "../support/browser.ts";
import { contentWith, entryPaths, live, paths, treatmentSlugs } from "../support/content.ts";

const dialogs = [...treatmentSlugs.map((slug) => `/behandelingen#${slug}`), "/blog#gezonde-voeding"];
const views = [...paths, ...entryPaths.slice(0, 5), "/nergens", ...dialogs];
/** One of each kind that the grown practice adds or changes. */
const grownViews = [
  ...paths,
  "/behandeling/filler",
  "/behandeling/peeling",
  "/artikel/test-1",
  "/artikel/test-2",
  "/annuleren",
  "/behandelingen#needling",
  "/blog#test-1",
];

test.use({ reducedMotion: "reduce" });

async function show(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.evaluate(async () => {
    for (const section of document.querySelectorAll("details")) section.open = true;
    await document.fonts.ready;
  });
}

async function expectAxeClean(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual([]);
}

for (const viewport of [phone, { width: 1440, height: 900 }]) {
  for (const view of views) {
    test(`axe finds nothing on ${view} at ${viewport.width} px, banner up`, async ({ page, liveUrl }) => {
      await page.setViewportSize(viewport);
      await show(page, liveUrl + view);
      await expectAxeClean(page);
    });
  }
  for (const view of grownViews) {
    test(`axe finds nothing on the grown practice's ${view} at ${viewport.width} px`, async ({ page, grownUrl }) => {
      await page.setViewportSize(viewport);
      await show(page, grownUrl + view);
      await expectAxeClean(page);
    });
  }
}

test("axe finds nothing with the menu open, under the sample note", async ({ page }) => {
  await page.setViewportSize(phone);
  await show(page, "/");
  await page.getByRole("button", { name: "Menu" }).click();
  await expectAxeClean(page);
});

test("html-validate finds nothing", async () => {
  // Four rules of code style are off: React decides how void elements and attributes are spelled.
  const validator = new HtmlValidate({
    extends: ["html-validate:recommended"],
    rules: {
      "void-style": "off",
      "attr-case": "off",
      "attribute-boolean-style": "off",
      "attribute-empty-style": "off",
    },
  });
  const sites = [process.env.SAMPLE_SITE, process.env.LIVE_SITE, process.env.GROWN_SITE];
  const pages = sites.flatMap((site) => [...readFolder(site)].filter(([file]) => file.endsWith(".html")));
  expect(pages.length).toBeGreaterThan(70);
  for (const [file, html] of pages) {
    const { results } = await validator.validateString(String(html));
    const messages = results.flatMap((result) => result.messages.map(({ ruleId, message }) => `${ruleId}: ${message}`));
    expect.soft([...new Set(messages)], file).toEqual([]);
  }
});

for (const viewport of [phone, { width: 1440, height: 700 }, { width: 320, height: 256 }]) {
  test(`Tab reaches every control, uncovered, at ${viewport.width} x ${viewport.height}`, async ({ page, liveUrl }) => {
    await page.setViewportSize(viewport);
    for (const path of ["/behandelingen", "/behandeling/filler", "/contact", "/faq"]) {
      await show(page, liveUrl + path);
      const controls = await page.locator("a, button, summary").filter({ visible: true }).count();
      for (let tab = 0; tab < controls; tab++) {
        await page.keyboard.press("Tab");
        const problem = await page.evaluate(() => {
          const focused = document.activeElement;
          if (focused === document.body) return "the focus left the page early";
          const [{ x, y, width, height }] = focused.getClientRects();
          return focused.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? "" : focused.outerHTML;
        });
        expect(problem).toBe("");
      }
    }
  });
}

/** Sideways scrolling, and words that break where they have no hyphen or seam. */
const layoutFaults = (page, words) =>
  page.evaluate((words) => {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const faults = [document.documentElement, ...scope.querySelectorAll(".dialog__body, .dialog__foot")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.className} scrolls sideways`);
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest(".unseen, .skip-link")) continue;
      for (const { 0: word, index } of node.data.matchAll(new RegExp(words, "giu"))) {
        const lineOf = (letter) => {
          const range = new Range();
          range.setStart(node, letter);
          range.setEnd(node, letter + 1);
          return [...range.getClientRects()].at(-1)?.top;
        };
        if (lineOf(index) !== lineOf(index + word.length - 1)) faults.push(`"${word}" breaks`);
      }
    }
    return faults;
  }, words);

for (const width of [320, 390, 768, 1100, 1440]) {
  test(`no word breaks and nothing scrolls sideways at ${width} px`, async ({ page, grownUrl }) => {
    await page.setViewportSize({ width, height: 700 });
    for (const view of [...views, ...grownViews.map((view) => grownUrl + view)]) {
      await show(page, view);
      // A browser with a Dutch dictionary may hyphenate; without one every word must fit.
      await page.evaluate(() => document.body.style.setProperty("hyphens", "manual"));
      expect.soft(await layoutFaults(page, "\\p{L}+"), view).toEqual([]);
    }
  });
}

test("at 320 px with text at 200%, long words and a long e-mail address hold", async ({ page, serve }) => {
  const email = "secretariaat.afspraken@huidpraktijk.scheldevallei.test";
  const url = await serve(contentWith(...live, { "practice.yaml": { email } }));
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.setViewportSize({ width: 320, height: 700 });
  for (const view of views) {
    await show(page, url + view);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    const words = "Consultatieplan|beschermings|autoriteit|secretariaat|huidpraktijk|scheldevallei";
    expect.soft(await layoutFaults(page, words), view).toEqual([]);
  }
});

test("a dialog is usable at 400% zoom", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await show(page, "/behandelingen#filler");
  await page.getByRole("heading", { name: "Kosten" }).scrollIntoViewIfNeeded();
  await expect(page.getByRole("heading", { name: "Kosten" })).toBeInViewport();
  await expect(page.getByRole("button", { name: "Venster sluiten" })).toBeInViewport({ ratio: 1 });
});

test("reduced motion stops all motion", async ({ page }) => {
  await page.goto("/behandelingen#filler");
  await expect(page.getByRole("dialog")).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.getByRole("dialog")).toHaveCSS("animation-name", "rise");
});

test("in forced colours, buttons and dialogs keep an edge", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto("/behandelingen#filler");
  for (const selector of ["#filler", "#filler .button", "#filler .round"]) {
    await expect(page.locator(selector).first()).toHaveCSS("border-top-width", "1px");
    await expect(page.locator(selector).first()).not.toHaveCSS("border-top-color", "rgba(0, 0, 0, 0)");
  }
});
