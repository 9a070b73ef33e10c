import { setTimeout as sleep } from "node:timers/promises";
import { phone, slowCpu, slowNetwork, withTab } from "./browser.ts";
import { interleaved, ms, printTable, range, ratio } from "./report.ts";

const path = "/behandelingen";

/** Runs before the page. Element Timing tells when the open dialog's first text reached the screen. */
function watchDialog() {
  window.dialogPainted = new Promise((resolve) => {
    new PerformanceObserver((list) => resolve(list.getEntries()[0].startTime)).observe({ type: "element" });
  });
  new MutationObserver(() => {
    document.querySelector("dialog[open] :is(h1, h2, h3)")?.setAttribute("elementtiming", "dialog");
  }).observe(document, { subtree: true, attributeFilter: ["open"] });
}

/** Runs in the page. Scrolls to the card if it has arrived, and says where to tap. */
function look() {
  if (document.querySelector("dialog[open]")) return { open: true };
  const card = [...document.querySelectorAll("a, button")].find((each) => each.textContent.includes("Spierontspanner"));
  if (!card) return {};
  card.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = card.getBoundingClientRect();
  return { spot: [x + width / 2, y + height / 2] };
}

/** An impatient visitor, who taps the card as soon as it is there and again until it opens. */
async function openDialog(tab, site) {
  await tab.evaluateOnNewDocument(watchDialog);
  await slowCpu(tab);
  await slowNetwork(tab);
  // Unlike `goto`, this returns as soon as the document starts to arrive.
  await (await tab.createCDPSession()).send("Page.navigate", { url: site.url + path });
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(20)) {
    // The first look may fall between the old document and the new.
    const { open, spot } = await tab.evaluate(look).catch(() => ({}));
    if (open) return { open: await tab.evaluate(() => window.dialogPainted) };
    if (spot) await tab.touchscreen.tap(...spot);
  }
  throw new Error(`No dialog opened on ${site.name}.`);
}

export async function firstDialog({ browser, runs, ours, others }) {
  const sites = [ours, ...others].filter((site) => site.pages.some((page) => page.path === path));
  const results = await interleaved(runs, sites, (site) => withTab(browser, phone, (tab) => openDialog(tab, site)));
  printTable(
    `First dialog on \`${path}\``,
    results.map(({ name, median, all }) => ({
      site: name,
      "open and painted": ms(median("open")),
      range: range(all("open")),
      [`to ${ours.name}`]: ratio(median("open"), results[0].median("open")),
    })),
  );
}
