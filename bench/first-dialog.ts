import { setTimeout as sleep } from "node:timers/promises";
import { phone, slowCpu, slowNetwork, withTab } from "./browser.ts";
import { interleaved, ms, printTable, range, ratio } from "./report.ts";

const path = "/behandelingen";

/** Runs before the page. Element Timing tells when the open dialog's first text reached the screen. */
function watchDialog() {
  window.card = () =>
    [...document.querySelectorAll("a, button")].find((each) => each.textContent.includes("Spierontspanner"));
  window.dialogTimes = new Promise((resolve) => {
    new PerformanceObserver((list) =>
      resolve({ open: window.openedAt, painted: list.getEntries()[0].startTime }),
    ).observe({
      type: "element",
    });
  });
  new MutationObserver(() => {
    window.openedAt ??= performance.now();
    document.querySelector("dialog[open] :is(h1, h2, h3)")?.setAttribute("elementtiming", "dialog");
  }).observe(document, { subtree: true, attributeFilter: ["open"] });
}

/** Runs before the page. Clicks the card after every frame until the dialog opens: the page's own readiness. */
function clickEachFrame() {
  const click = () => {
    if (window.openedAt) return;
    window.card()?.click();
    requestAnimationFrame(() => setTimeout(click));
  };
  click();
}

/** Runs in the page. Scrolls to the card if it has arrived, and says where to tap. */
function look() {
  if (window.openedAt) return { open: true };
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

const visitors = {
  "click in the page": async (tab, url) => {
    await tab.evaluateOnNewDocument(clickEachFrame);
    await tab.goto(url);
  },
  "scroll and tap": tapUntilOpen,
};

async function openDialog(tab, { site, visitor }) {
  await slowCpu(tab);
  await slowNetwork(tab);
  await tab.evaluateOnNewDocument(watchDialog);
  await visitors[visitor](tab, site.url + path);
  return tab.evaluate(() => window.dialogTimes);
}

export async function firstDialog({ browser, runs, ours, others }) {
  const sites = [ours, ...others].filter((site) => site.pages.some((page) => page.path === path));
  const cases = Object.keys(visitors).flatMap((visitor) => sites.map((site) => ({ visitor, site })));
  const results = await interleaved(runs, cases, (each) => withTab(browser, phone, (tab) => openDialog(tab, each)));
  printTable(
    `First dialog on \`${path}\``,
    results.map(({ visitor, site, median, all }) => {
      const base = results.find((result) => result.visitor === visitor);
      const against = (moment) => `${ms(median(moment))} (${ratio(median(moment), base.median(moment))})`;
      return {
        visitor,
        site: site.name,
        open: against("open"),
        range: range(all("open")),
        painted: against("painted"),
      };
    }),
  );
}
