import { join } from "node:path";
import { startApache } from "../support/apache.ts";
import { expect, test } from "../support/browser.ts";
import { debianProgram } from "../support/chromium.ts";
import { build, contentWith, live, paths, scratch } from "../support/content.ts";

const liveIn = (base) => contentWith(...live, { "practice.yaml": { siteUrl: `https://www.testpraktijk.test${base}` } });

/** Visits every page, follows every link and picture of the site, and checks what the host answers. */
async function crawl(page, url) {
  const [references, ids] = [new Set(), new Set()];
  page.on("response", (response) => references.add(response.url()));
  for (const path of paths) {
    const response = await page.goto(url + path);
    expect(response.status()).toBe(200);
    expect(response.headers()).toMatchObject({
      "content-type": "text/html; charset=utf-8",
      "content-encoding": "br",
      "cache-control": "no-cache",
      "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
    });
    const found = await page.evaluate(async () => {
      await document.fonts.ready;
      const targets = [...document.querySelectorAll("[href], [src], [property='og:image']")];
      return {
        ids: [...document.querySelectorAll("[id]")].map(({ id }) => id),
        urls: targets.map((element) => {
          const target = element.getAttribute("href") ?? element.getAttribute("src") ?? element.content;
          return new URL(target, location.href).href.replace("https://www.testpraktijk.test", location.origin);
        }),
      };
    });
    for (const id of found.ids) ids.add(`${url}${path}#${id}`);
    for (const target of found.urls) references.add(target);
  }

  const own = [...references].filter((target) => target.startsWith(new URL(url).origin));
  expect(own.length).toBeGreaterThan(60);
  expect(own.filter((target) => !target.startsWith(`${url}/`))).toEqual([]);
  expect(own.filter((target) => target.includes("#") && !ids.has(target))).toEqual([]);
  const hostFiles = ["/robots.txt", "/sitemap.xml", "/service-worker.js"].map((file) => url + file);
  for (const target of [...own.filter((each) => !each.includes("#")), ...hostFiles]) {
    const response = await page.request.get(target, { maxRedirects: 0 });
    const caching = target.includes("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
    expect([response.status(), response.headers()["cache-control"]], target).toEqual([200, caching]);
  }

  await page.goto(`${url}/visie/`);
  await expect(page).toHaveURL(`${url}/visie`);
  for (const path of ["/nergens", "/visie/diep/er", "/assets/", "/_headers"]) {
    const response = await page.goto(url + path);
    expect([response.status(), await page.title()], path).toEqual([404, "Pagina niet gevonden"]);
    expect(response.headers()["x-content-type-options"]).toBe("nosniff");
  }
}

for (const base of ["", "/praktijk/esthetiek"]) {
  test(`the preview serves a site at ${base}/ with nothing broken`, async ({ page, serve }) => {
    await crawl(page, await serve(liveIn(base)));
  });

  test(`Apache serves a site at ${base}/ with nothing broken`, async ({ page }) => {
    const program = debianProgram("apache2", "apache2");
    test.skip(!program, "Needs Debian's apache2 on the PATH");
    const folder = scratch();
    build(liveIn(base), join(folder, "www", base));
    const { origin, stop } = await startApache(program, folder);
    page.on("close", stop);
    await expect(() => fetch(origin)).toPass();
    await crawl(page, origin + base);
  });
}
