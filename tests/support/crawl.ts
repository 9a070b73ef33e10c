import { expect } from "./browser.ts";

const revalidated = "public, max-age=0, must-revalidate";

/** The old addresses of the grown practice, as browsers and search engines send them. */
export const grownRedirects = {
  "/prijzen": "/behandelingen",
  "/over-ons.php": "/visie",
  "/nazorg/priv%C3%A9%20advies%20(2019)": "/consultatieplan#nazorg",
  "/nazorg/priv%C3%A9%20advies%20%282019%29": "/consultatieplan#nazorg",
  "/behandeling/lippen": "/behandeling/filler",
};

/** Visits every page in the sitemap of the site at `url`, follows all its links, and checks what the host answers. */
export async function crawl(page, url, redirects = {}) {
  const ask = (target) => page.request.get(target, { maxRedirects: 0 });
  const sitemap = await (await ask(`${url}/sitemap.xml`)).text();
  const [home, ...others] = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
  const paths = ["/", ...others.map((address) => address.slice(home.length - 1))];

  const files = await visitPages(page, url, paths, new URL(home).origin);
  for (const target of [...files, `${url}/robots.txt`, `${url}/service-worker.js`]) {
    const response = await ask(target);
    const caching = target.includes("/assets/") ? "public, max-age=31536000, immutable" : revalidated;
    expect([response.status(), response.headers()["cache-control"]], target).toEqual([200, caching]);
  }
  expect((await ask(`${url}/versie.json`)).headers()).toMatchObject({
    "cache-control": "no-store",
    "access-control-allow-origin": "*",
  });

  // A host behind a proxy answers with https.
  async function redirectOf(path) {
    const response = await ask(url + path);
    const target = new URL(response.headers().location, url).href;
    return [response.status(), target.replace(/^https(?=:\/\/(localhost|127\.))/, "http")];
  }
  for (const path of paths.slice(1)) expect((await redirectOf(`${path}/`))[1]).toBe(url + path);
  for (const slash of ["", "/"]) {
    expect(await redirectOf(`/afspraak${slash}`)).toEqual([302, expect.stringMatching(/^https:\/\/agenda\./)]);
    for (const [from, to] of Object.entries(redirects)) expect(await redirectOf(from + slash)).toEqual([301, url + to]);
  }

  const wrong = ["/nergens", "/visie/diep/er", "/behandeling", "/artikel/", "/artikel/nergens", "/assets/"];
  for (const path of [...wrong, "/_headers", "/_redirects", "/.praktijksite", "/.assetsignore"]) {
    const response = await page.goto(url + path);
    expect([response.status(), await page.title()], path).toEqual([404, "Pagina niet gevonden"]);
    expect(response.headers()["x-content-type-options"]).toBe("nosniff");
  }
  return paths;
}

/** Gives the addresses on this site that the pages load or link to. */
async function visitPages(page, url, paths, publicOrigin) {
  const [references, ids] = [new Set(), new Set()];
  page.on("response", (response) => references.add(response.url()));
  for (const path of paths) {
    const response = await page.goto(url + path);
    expect([response.status(), page.url()]).toEqual([200, url + path]);
    expect(response.headers()).toMatchObject({
      "content-type": "text/html; charset=utf-8",
      "content-encoding": expect.stringMatching(/br|gzip/),
      "cache-control": revalidated,
      "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
    });
    const found = await page.evaluate(async () => {
      await document.fonts.ready;
      const targets = [...document.querySelectorAll("[href], [src], [property='og:image']")];
      return {
        ids: [...document.querySelectorAll("[id]")].map(({ id }) => id),
        urls: targets.map((element) => {
          const target = element.getAttribute("href") ?? element.getAttribute("src") ?? element.content;
          return new URL(target, location.href).href;
        }),
      };
    });
    for (const id of found.ids) ids.add(`${url}${path}#${id}`);
    for (const target of found.urls) references.add(target.replace(publicOrigin, new URL(url).origin));
  }

  const own = [...references].filter((target) => target.startsWith(new URL(url).origin));
  expect(own.length).toBeGreaterThan(60);
  expect(own.filter((target) => !target.startsWith(`${url}/`))).toEqual([]);
  const files = new Set(own.map((target) => target.split("#")[0]));
  for (const file of [...files].filter((each) => each.endsWith(".svg"))) {
    for (const [, id] of (await (await page.request.get(file)).text()).matchAll(/ id="(.*?)"/g))
      ids.add(`${file}#${id}`);
  }
  expect(own.filter((target) => target.includes("#") && !ids.has(target))).toEqual([]);
  return [...files].filter((file) => file !== `${url}/afspraak`);
}
