import { setTimeout as sleep } from "node:timers/promises";
import { phone, slowCpu, slowNetwork, withTab } from "./browser.ts";
import { interleaved, ms, printTable, range, ratio } from "./report.ts";

const path = "/behandelingen";

/** Runs before the page. Element Timing tells when the open dialog's first text reached the screen. */
function watchDialog() {
  window.card = () =>
    [...document.querySelectorAll("a, button")].find((each) => each.textContent.includes("Spierontspanner"));
  window.dialogTimes = new Promise((resolve) => {
    new PerformanceObserver((list) => resolve({ painted: list.getEntries()[0].startTime })).observe({
      type: "element",
    });
  });
  new MutationObserver(() => {
    window.opened = true;
    document.querySelector("dialog[open] :is(h1, h2, h3)")?.setAttribute("elementtiming", "dialog");
  }).observe(document, { subtree: true, attributeFilter: ["open"] });
}

/** Runs in the page. Scrolls to the card if it has arrived, and says where to tap. */
function look() {
  if (window.opened) return { open: true };
  const card = window.card();
  if (!card) return {};
  card.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = card.getBoundingClientRect();
  return { spot: [x + width / 2, y + height / 2] };
}

/** Scrolls and taps from outside until the dialog opens, which adds the driver's round trips. */
async function tapUntilOpen(tab, url) {
  // Unlike `goto`, this returns as soon as the document starts to arrive.
  await (await tab.createCDPSession()).send("Page.navigate", { url });
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(20)) {
    // The first look may fall between the old document and the new.
    const { open, spot } = await tab.evaluate(look).catch(() => ({}));
    if (open) return;
    if (spot) await tab.touchscreen.tap(...spot);
  }
  throw new Error(`No dialog opened on ${url}.`);
}

async function openDialog(tab, { site }) {
  await slowCpu(tab);
  await slowNetwork(tab);
  await tab.evaluateOnNewDocument(watchDialog);
  await tapUntilOpen(tab, site.url + path);
  return tab.evaluate(() => window.dialogTimes);
}

export async function firstDialog({ browser, runs, ours, others }) {
  const sites = [ours, ...others].filter((site) => site.pages.some((page) => page.path === path));
  const cases = sites.map((site) => ({ site }));
  const results = await interleaved(runs, cases, (each) => withTab(browser, phone, (tab) => openDialog(tab, each)));
  printTable(
    `First dialog on \`${path}\`, from a real tap until painted`,
    results.map(({ site, median, all }) => ({
      site: site.name,
      painted: ms(median("painted")),
      range: range(all("painted")),
      "to ours": ratio(median("painted"), results[0].median("painted")),
    })),
  );
}
