import { setTimeout as sleep } from "node:timers/promises";
import { desktop, largestPaint, network, slowCpu, slowNetwork, withTab } from "./browser.ts";
import { distinct, interleaved, ms, printTable, range } from "./report.ts";

const path = "/behandelingen";
const link = `header a[href="${path}"]`;

// The keyboard is the control: even a quick click starts a prefetch, as the button goes down.
const ways = [
  {
    name: "pointer rests for 1 s, then clicks",
    prepare: (tab) => tab.hover(link),
    follow: (tab) => tab.click(link),
  },
  { name: "Enter, no pointer", prepare: (tab) => tab.focus(link), follow: (tab) => tab.keyboard.press("Enter") },
];

async function followLink(tab, site, { prepare, follow }) {
  await tab.goto(`${site.url}/`, { waitUntil: "networkidle0" });
  await slowCpu(tab);
  await slowNetwork(tab);
  // A prefetch escapes the tab's throttle, so the server makes it wait. The throttle's latency is a
  // minimum, so other requests do not wait twice.
  site.delay = network.latency;
  await prepare(tab);
  await sleep(1000);
  site.answered = [];
  await follow(tab);
  // The driver's `waitForNavigation` never ends for a prefetched page.
  await tab.waitForFunction((path) => location.pathname === path && document.readyState === "complete", {}, path);
  await sleep(1000);
  site.delay = 0;
  return {
    ...(await largestPaint(tab)),
    ...(await tab.evaluate(() => {
      const [{ deliveryType, responseEnd }] = performance.getEntriesByType("navigation");
      return { delivery: deliveryType || "network", responseEnd };
    })),
    requests: site.answered.map(({ url }) => url),
  };
}

export async function nextPage({ browser, runs, ours }) {
  const results = await interleaved(runs, ways, (way) =>
    withTab(browser, desktop, (tab) => followLink(tab, ours, way)),
  );
  printTable(
    "Next page: from `/` to `/behandelingen`, at 1440 px",
    results.map(({ name, median, all }) => ({
      way: name,
      delivery: distinct(all("delivery")),
      "document in": ms(median("responseEnd")),
      "largest paint": ms(median("paint")),
      range: range(all("paint")),
      "requests after leaving": distinct(all("requests")) || "none",
    })),
  );
}
