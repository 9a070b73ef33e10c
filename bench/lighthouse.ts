import lighthouse from "lighthouse";
import { phone, withTab } from "./browser.ts";
import { distinct, interleaved, printTable } from "./report.ts";

const categories = ["performance", "accessibility", "best-practices", "seo"];

/** Lighthouse's own mobile settings: it sets the viewport and simulates the slow phone itself. */
async function audit(tab, url) {
  const { lhr } = await lighthouse(url, { onlyCategories: categories, logLevel: "error" }, undefined, tab);
  if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
  const counted = categories.flatMap((id) => lhr.categories[id].auditRefs).filter(({ weight }) => weight);
  return {
    ...Object.fromEntries(categories.map((id) => [id, Math.round(lhr.categories[id].score * 100)])),
    version: lhr.lighthouseVersion,
    imperfect: counted.map(({ id }) => id).filter((id) => lhr.audits[id].score !== 1),
  };
}

export async function lighthouseScores({ browser, runs, ours }) {
  const results = await interleaved(runs, ours.pages, ({ path }) =>
    withTab(browser, phone, (tab) => audit(tab, ours.url + path)),
  );
  printTable(
    `Lighthouse ${distinct(results[0].all("version"))}, mobile`,
    results.map(({ path, median, all }) => ({
      page: `\`${path}\``,
      ...Object.fromEntries(categories.map((id) => [id, median(id)])),
      "below full marks in any run": distinct(all("imperfect")),
    })),
  );
}
