import { brotliCompressSync } from "node:zlib";
import { desktop, largestPaint, phone, slowCpu, slowNetwork, withTab } from "./browser.ts";
import { distinct, interleaved, kb, ms, printTable, range, ratio } from "./report.ts";

const brotliSize = (text) => (text.length ? brotliCompressSync(text).length : 0);

/** Runs in the page. It adds up every shift, which is never less than the worst window that CLS takes. */
function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  const shifts = observer.takeRecords();
  const nameOf = (node) => [node?.localName, ...(node?.classList ?? [])].join(".");
  const elementOf = ({ node }) => (node instanceof Element ? node : node?.parentElement);
  return {
    shift: shifts.reduce((sum, { value }) => sum + value, 0),
    shifted: shifts.flatMap(({ sources }) => sources.map(elementOf).map(nameOf)),
  };
}

/** Runs in the page. JSON-LD and speculation rules are data, so they count apart from the code. */
function inlineScripts() {
  const isData = ({ type }) => /json|speculationrules/.test(type);
  const textOf = (scripts) => scripts.map((script) => script.text).join("");
  const scripts = [...document.scripts];
  return { code: textOf(scripts.filter((script) => !isData(script))), data: textOf(scripts.filter(isData)) };
}

async function load(tab, { site, path }) {
  const external = [];
  tab.on("response", (response) => {
    if (response.request().resourceType() === "script") external.push(Number(response.headers()["content-length"]));
  });
  await slowCpu(tab);
  await slowNetwork(tab);
  site.answered = [];
  await tab.goto(site.url + path, { waitUntil: "networkidle0" });
  const missing = site.answered.find(({ status, url }) => status === 404 && url !== "/favicon.ico");
  if (missing) throw new Error(`${site.name} lacks ${missing.url}, so its figures would flatter it.`);
  const { code, data } = await tab.evaluate(inlineScripts);
  return {
    ...(await largestPaint(tab)),
    ...(await tab.evaluate(layoutShift)),
    transfer: site.answered.reduce((sum, { bytes }) => sum + bytes, 0),
    script: external.reduce((sum, bytes) => sum + bytes, brotliSize(code)),
    data: brotliSize(data),
  };
}

/** The worst run, because a shift that depends on a race would vanish in a median. */
function worstShift({ all }) {
  const worst = Math.max(...all("shift"));
  return worst ? `${worst.toPrecision(2)} (${distinct(all("shifted"))})` : "0";
}

export async function firstLoad({ browser, runs, empty, ours, others }) {
  const pages = [empty, ours, ...others].flatMap((site) => site.pages.map((page) => ({ site, ...page })));
  const loadAll = (viewport) =>
    interleaved(runs, pages, (page) => withTab(browser, viewport, (tab) => load(tab, page)));
  const narrow = await loadAll(phone);
  const wide = await loadAll(desktop);
  printTable(
    "First load",
    narrow.map((page, index) => ({
      page: `${page.site.name} \`${page.path}\``,
      transfer: kb(page.median("transfer")),
      HTML: kb(brotliSize(page.html)),
      script: `${page.median("script")} B`,
      "script data": `${page.median("data")} B`,
      "largest paint": ms(page.median("paint")),
      range: range(page.all("paint")),
      "to empty": ratio(page.median("paint"), narrow[0].median("paint")),
      element: distinct(page.all("element")),
      "worst shift": worstShift(page),
      "at 1440 px": worstShift(wide[index]),
    })),
  );
}
