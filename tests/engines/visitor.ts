import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

/** Runs in the page. Scrolls to the element if need be, and gives its middle once nothing moves or covers it. */
async function middleOf(selector) {
  const element = document.querySelector(selector);
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const reachable = () => element.contains(document.elementFromPoint(...middle()));
  if (!element) return null;
  if (!reachable()) element.scrollIntoView({ block: "center" });
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return reachable() ? middle() : null;
}

const isShown = (selector) => !!document.querySelector(selector)?.checkVisibility();

/** True, or else the element that has the focus instead. */
const hasFocus = (selector) => document.activeElement.matches(selector) || document.activeElement.cloneNode().outerHTML;

async function settled() {
  await document.fonts.ready;
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  // A screenshot shows the last frame on the screen, which lags behind the page.
  for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
}

/** What a visitor does and sees, on top of an engine's driver. Clicks and keys are real input. */
export function visitor(driver, siteUrl, screenshots) {
  const sees = (script, ...args) => expect.poll(() => driver.run(script, ...args));
  return {
    ...driver,
    sees,
    shown: (selector) => sees(isShown, selector),
    focusOn: (selector) => sees(hasFocus, selector),
    address: () => sees(() => location.pathname + location.hash),

    async arrive(path, size) {
      await driver.open(siteUrl + path, size);
      await sees(() => ({ width: innerWidth, height: innerHeight })).toEqual(size);
    },

    async clickOn(selector) {
      let spot = null;
      const find = async () => (spot = await driver.run(middleOf, selector));
      await expect.poll(find, { message: `${selector} can be reached` }).not.toBeNull();
      await driver.click(...spot);
    },

    async photograph(name) {
      await driver.run(settled);
      mkdirSync(screenshots, { recursive: true });
      writeFileSync(join(screenshots, `${name}.png`), await driver.screenshot());
    },
  };
}
