import { dirname } from "node:path";
import { expect, test } from "../support/browser.ts";
import { cli, paths } from "../support/content.ts";
import { crawl, grownRedirects } from "../support/crawl.ts";
import { grownPractice } from "../support/grown-practice.ts";
import { startWrangler } from "./wrangler.ts";

const changes = {
  "practice.yaml": { repositoryUrl: "https://github.com/arts/praktijk" },
  "redirects.yaml": {
    "redirects.4": { from: "/Contact", to: "/contact" },
    "redirects.5": { from: "/l'été $1 [nieuw]", to: "/blog" },
  },
};
const redirects = { ...grownRedirects, "/Contact": "/contact", "/l'%C3%A9t%C3%A9%20$1%20[nieuw]": "/blog" };

test.use({ baseURL: "http://127.0.0.1" });

const servers = [];
test.afterEach(async () => {
  // Wrangler skips a line of _headers or _redirects that it cannot use, with a warning.
  for (const server of servers.splice(0)) expect(await server.stop()).not.toMatch(/invalid|warning|error/i);
});

/** Runs a command in a new practice's folder, and serves the result on Cloudflare's runtime. */
async function deploy(name, ...command) {
  const practice = dirname(await grownPractice(changes));
  for (const args of [["init"], command]) expect(cli(args, practice)).toMatchObject({ status: 0 });
  const server = await startWrangler(practice, name);
  servers.push(server);
  return server.origin;
}

test("Cloudflare serves the site with nothing broken", async ({ page }) => {
  const origin = await deploy("site", "build");
  expect(await crawl(page, origin, redirects)).toEqual(expect.arrayContaining(paths));
  expect((await page.request.get(`${origin}/.htaccess`)).status()).toBe(404);
});

test("Cloudflare serves the editor", async ({ page, faults }) => {
  const origin = await deploy("editor", "edit", "--out", "dist-editor");
  const failed = [];
  page.on("response", (response) => response.ok() || failed.push(response.url()));
  const response = await page.goto(origin);
  expect(response.headers()).toMatchObject({
    "x-robots-tag": "noindex",
    "content-security-policy": expect.stringContaining("https://api.github.com"),
  });
  await expect(page.getByRole("button", { name: /toegangstoken/ })).toBeVisible();
  expect((await page.request.get(origin, { headers: { "If-None-Match": response.headers().etag } })).status()).toBe(
    304,
  );
  for (const path of ["/nergens", "/.htaccess"]) expect((await page.request.get(origin + path)).status()).toBe(404);
  await page.close();
  expect(failed).toEqual([]);
  // The policy is meant to stop Sveltia from asking for GitHub's status.
  expect(faults.splice(0).filter((fault) => !fault.includes("githubstatus"))).toEqual([]);
});
