import { contentWith } from "../tests/support/content.ts";
import { copyIn, standInForPicker, startEditor } from "../tests/support/editor-folder.ts";
import { largePractice } from "../tests/support/large-practice.ts";
import { desktop, withTab } from "./browser.ts";
import { interleaved, median, ms, printTable, range } from "./report.ts";

function installProbes() {
  window.previewText = () =>
    document.querySelector("iframe.preview")?.contentDocument.querySelector("iframe")?.contentDocument?.body
      ?.textContent ?? "";
  /** From the next key until the frame after the one in which the preview has `text`, so that it is painted. */
  window.timeKey = (text) => {
    window.key = new Promise((resolve) => {
      const wait = ({ timeStamp }) =>
        requestAnimationFrame(() =>
          previewText().includes(text) ? setTimeout(() => resolve(performance.now() - timeStamp)) : wait({ timeStamp }),
        );
      addEventListener("keydown", wait, { once: true, capture: true });
    });
  };
}

/** Types a word in a field, one letter at a time. */
async function timeTyping(tab, selector, word) {
  while (!(await tab.$(selector)))
    await tab.evaluate(() => document.querySelector("[data-mode=edit] .placeholder")?.scrollIntoView());
  await tab.focus(selector);
  const times = [];
  for (const [at, letter] of [...word].entries()) {
    await new Promise((resolve) => setTimeout(resolve, 250));
    await tab.evaluate((text) => void timeKey(text), word.slice(0, at + 1));
    await tab.keyboard.press(letter);
    times.push(await tab.evaluate(() => window.key));
  }
  // The first letter was on the page already.
  return times.slice(1);
}

/** Starts `edit` on a content folder, and types in its Filler and on its Blog page. */
export async function timeEditor(tab, content) {
  await tab.evaluateOnNewDocument(standInForPicker);
  await tab.evaluateOnNewDocument(installProbes);
  const start = performance.now();
  const { url, stop } = startEditor(content);
  try {
    await tab.goto(await url);
    const open = await tab.waitForSelector("::-p-text(Map van de praktijk openen)");
    const firstScreen = performance.now() - start;

    await copyIn(tab, content);
    const openForm = async (address, text) => {
      await tab.evaluate((address) => location.assign(`#/collections/${address}`), address);
      await tab.waitForFunction((text) => previewText().includes(text), {}, text);
    };
    const chosen = performance.now();
    // A pointer would miss while the screen fades in.
    await open.evaluate((label) => label.click());
    await openForm("behandelingen/entries/filler", "Filler");
    const preview = performance.now() - chosen;

    const line = await timeTyping(tab, '[data-key-path="summary"] input', "qzqzqzqzq");
    const long = await timeTyping(tab, '[data-key-path="sections.what"] [contenteditable]', "xqxqxqxqx");
    await openForm("paginas/entries/blog", "Mens sana");
    const blog = await timeTyping(tab, '[data-key-path="heading"] input', "zqzqzqzqz");
    return { firstScreen, preview, start: firstScreen + preview, line, long, blog };
  } finally {
    stop();
  }
}

export async function editor({ browser, runs }) {
  const sizes = [
    { name: "sample", content: contentWith() },
    { name: "10 treatments, 200 articles", content: largePractice() },
  ];
  const results = await interleaved(runs, sizes, ({ content }) =>
    withTab(browser, desktop, (tab) => timeEditor(tab, content)),
  );
  const keys = (times) => `${ms(median(times.flat()))} (slowest ${ms(Math.max(...times.flat()))})`;
  printTable(
    "Editor, unthrottled",
    results.map(({ name, median, all }) => ({
      content: name,
      "start to first screen": ms(median("firstScreen")),
      "folder chosen to first preview": ms(median("preview")),
      both: `${ms(median("start"))} (${range(all("start"))})`,
      "key to preview: a line": keys(all("line")),
      "a long text": keys(all("long")),
      "the blog page": keys(all("blog")),
    })),
  );
}
