import { cpSync } from "node:fs";
import { join } from "node:path";
import { preview } from "../../src/serve/preview.ts";
import { apachePath, startApache, viaHttps } from "../support/apache.ts";
import { expect, test } from "../support/browser.ts";
import { build, contentWith, entryPaths, live, paths } from "../support/content.ts";
import { crawl, grownRedirects } from "../support/crawl.ts";

const subfolder = "/praktijk/esthetiek";
const inSubfolder = {
  "practice.yaml": { siteUrl: `https://www.testpraktijk.test${subfolder}` },
  "redirects.yaml": { redirects: [{ from: "/prijzen", to: "/behandelingen#filler" }] },
};

const sites = {
  "the sample": { folder: () => process.env.LIVE_SITE, routes: [...paths, ...entryPaths] },
  "the sample in a subfolder": {
    base: subfolder,
    folder: () => build(contentWith(...live, inSubfolder)),
    routes: [...paths, ...entryPaths],
    redirects: { "/prijzen": "/behandelingen#filler" },
  },
  "the grown practice": { folder: () => process.env.GROWN_SITE, routes: paths, redirects: grownRedirects },
};

test.use({ extraHTTPHeaders: viaHttps });
test.slow();

for (const [name, { folder, base = "", routes, redirects }] of Object.entries(sites)) {
  test(`the preview serves ${name} with nothing broken`, async ({ page }) => {
    const { server, url } = await preview(folder(), 0);
    page.on("close", () => server.close());
    expect(await crawl(page, url.slice(0, -1), redirects)).toEqual(expect.arrayContaining(routes));
  });

  test(`Apache serves ${name} with nothing broken`, async ({ page }) => {
    test.skip(!apachePath(), "Needs Debian's apache2 on the PATH");
    const { www, origin, stop } = await startApache();
    page.on("close", stop);
    cpSync(folder(), join(www, base), { recursive: true });
    expect(await crawl(page, origin + base, redirects)).toEqual(expect.arrayContaining(routes));
  });
}
