import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { preview } from "../../src/serve/preview.ts";
import { build, contentWith, live, paths, root } from "../support/content.ts";
import { refusingProxy } from "./proxy.ts";
import { chromium, firefox } from "./puppeteer.ts";
import { visitor } from "./visitor.ts";
import { webkit } from "./webkit.ts";

const phone = { width: 390, height: 844 };
const desktop = { width: 1440, height: 900 };
const [tagHost, mapHost] = ["www.googletagmanager.com", "www.openstreetmap.org"];
const [card, dialog, banner] = ['.card [href="/behandeling/filler"]', "#filler", ".consent-banner"];

let site = null;
beforeAll(async () => {
  site = await preview(build(contentWith(...live)), 0);
});
afterAll(() => site?.server.close());

describe.each(Object.entries({ chromium, firefox, webkit }))("%s", (engine, start) => {
  let proxy = null;
  let user = null;

  beforeAll(async () => {
    const screenshots = join(root, "test-results/engines", engine);
    rmSync(screenshots, { recursive: true, force: true });
    proxy = await refusingProxy();
    user = visitor(await start(proxy.port), site.url.slice(0, -1), screenshots);
  });
  afterAll(async () => {
    await user?.quit();
    proxy.server.close();
  });

  // First, because it needs a new profile. It ends on a refusal, which keeps the banner out of the rest.
  test("consent: refuse, change, accept, withdraw", async () => {
    const choose = async (choice) => {
      await user.clickOn(`${banner} [value=${choice}]`);
      await user.shown(banner).toBe(false);
    };
    const tagLoaded = () => user.sees(() => "dataLayer" in window);
    await user.arrive("/", desktop);
    await user.photograph("desktop-consent");
    await user.arrive("/", phone);
    await user.photograph("phone-consent");
    await choose("refused");

    await user.arrive("/faq", phone);
    await user.shown(banner).toBe(false);
    await tagLoaded().toBe(false);
    await user.clickOn("[data-consent-change]");
    await user.focusOn(`${banner} button`).toBe(true);
    expect(proxy.hosts).not.toContain(tagHost);

    await choose("accepted");
    await user.focusOn("[data-consent-change]").toBe(true);
    await expect.poll(() => proxy.hosts).toContain(tagHost);
    await user.arrive("/visie", phone);
    await user.shown(banner).toBe(false);
    await user.sees(() => dataLayer.filter((entry) => entry[1] === "page_view").length).toBe(1);

    await user.clickOn("[data-consent-change]");
    await choose("refused");
    await user.arrive("/", phone);
    await tagLoaded().toBe(false);
  });

  test("the menu opens, closes, leads to a page and is closed after Back", async () => {
    const open = async () => {
      await user.shown("#menu").toBe(false);
      await user.clickOn("[aria-label=Menu]");
      await user.shown("#menu").toBe(true);
    };
    await user.arrive("/", phone);
    await open();
    await user.photograph("phone-menu");
    await user.clickOn('[aria-label="Menu sluiten"]');
    await open();
    await user.press("Escape");
    await open();
    await user.clickOn('#menu [href="/behandelingen"]');
    await user.address().toBe("/behandelingen");
    await user.shown("footer").toBe(true);
    await user.back();
    await user.address().toBe("/");
    await user.shown("#menu").toBe(false);
  });

  describe.each(Object.entries({ phone, desktop }))("%s", (device, size) => {
    const closers = {
      "the icon": () => user.clickOn(`${dialog} button[aria-label="Venster sluiten"]`),
      Sluiten: () => user.clickOn(`${dialog} button.dialog__close`),
      "the backdrop": () => user.click(10, 10),
      Escape: () => user.press("Escape"),
      Back: () => user.back(),
    };
    async function expectOpen() {
      await user.shown(`${dialog}:modal`).toBe(true);
      await user.address().toBe(`/behandelingen${dialog}`);
      await user.focusOn(`${dialog} .dialog__body`).toBe(true);
    }
    async function expectClosed() {
      await user.shown(dialog).toBe(false);
      await user.address().toBe("/behandelingen");
      await user.focusOn(card).toBe(true);
    }

    test.each(Object.keys(closers))("a card opens its dialog, %s closes it, Forward reopens it", async (way) => {
      await user.arrive("/behandelingen", size);
      await user.clickOn(card);
      await expectOpen();
      const scrolled = await user.run(() => Math.round(scrollY));
      await closers[way]();
      await expectClosed();
      await user.sees(() => Math.round(scrollY)).toBe(scrolled);
      await user.forward();
      await expectOpen();
    });

    test("a direct link opens a dialog, closing stays on the site, Enter reopens it", async () => {
      await user.arrive(`/behandelingen${dialog}`, size);
      await expectOpen();
      await closers.Sluiten();
      await expectClosed();
      await user.press("Enter");
      await expectOpen();
    });

    test("Home leads to a treatment's page, and a dialog to its own", async () => {
      await user.arrive("/", size);
      await user.clickOn(card);
      await user.address().toBe("/behandeling/filler");
      await user.shown("#filler_alarmsignalen").toBe(true);
      await user.arrive("/blog#Gezonde-Voeding", size);
      await user.shown("#gezonde-voeding:modal").toBe(true);
      await user.clickOn('dialog[open] [href="/artikel/gezonde-voeding"]');
      await user.address().toBe("/artikel/gezonde-voeding");
    });

    test("an accordion opens by pointer, by key and by its link", async () => {
      const section = "#doet-een-behandeling-pijn";
      const link = `${section} .accordion__link`;
      await user.arrive("/faq", size);
      await user.shown(link).toBe(false);
      await user.clickOn(`${section} summary`);
      await user.shown(link).toBe(true);
      await user.press("Enter");
      await user.shown(link).toBe(false);
      await user.press("Enter");
      await user.clickOn(link);
      await user.address().toBe(`/faq${section}`);

      await user.arrive(`/faq${section}`, size);
      await user.shown(link).toBe(true);
      const inView = (selector) => {
        const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      };
      await user.sees(inView, `${section} summary`).toBe(true);
      await user.photograph(`${device}-accordion`);
    });

    test("the map waits for a click", async () => {
      proxy.hosts.length = 0;
      await user.arrive("/contact", size);
      await user.shown("iframe").toBe(false);
      expect(proxy.hosts).not.toContain(mapHost);
      await user.clickOn("[data-map-url]");
      await user.shown(".map-panel iframe").toBe(true);
      await expect.poll(() => proxy.hosts).toContain(mapHost);
      await user.photograph(`${device}-map`);
    });

    /** Photographs what scrolls, a screen at a time: WebKit's driver takes no whole pages. */
    async function leafThrough(name, scroller) {
      await user.shown(scroller).toBe(true);
      const overflow = (selector) => {
        const { scrollWidth, clientWidth } = document.querySelector(selector);
        return scrollWidth - clientWidth;
      };
      expect.soft(await user.run(overflow, scroller), `${name} scrolls sideways`).toBe(0);
      const scrollOn = (selector) => {
        const element = document.querySelector(selector);
        const before = element.scrollTop;
        element.scrollTop += element.clientHeight - 80;
        return element.scrollTop > before;
      };
      let screen = 1;
      do await user.photograph(`${device}-${name}-${String(screen++).padStart(2, "0")}`);
      while (await user.run(scrollOn, scroller));
    }

    test("every page and each kind of dialog fits the width", async () => {
      for (const path of [...paths, "/behandeling/spierontspanner", "/artikel/gezonde-voeding", "/bestaat-niet"]) {
        await user.arrive(path, size);
        await leafThrough(path.slice(1).replace("/", "-") || "home", "html");
      }
      for (const path of ["/behandelingen#spierontspanner", "/blog#gezonde-voeding"]) {
        await user.arrive(path, size);
        await leafThrough(`dialog-${path.split("#")[1]}`, "dialog[open] .dialog__body");
      }
    });
  });
});
