import { host, listen } from "../../src/serve/host.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { expect, test } from "../support/browser.ts";
import { contentWith } from "../support/content.ts";

test("the policy is strict, and the browser enforces it", async ({ page, faults }) => {
  const headers = (await page.goto("/")).headers();
  expect(headers["content-security-policy"]).not.toMatch(/unsafe|data:|\*/);
  expect(headers).toMatchObject({
    "cache-control": "public, max-age=0, must-revalidate",
    "referrer-policy": "strict-origin",
    "strict-transport-security": "max-age=31536000",
    "x-content-type-options": "nosniff",
  });
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults).toHaveLength(1);
  faults.length = 0;
});

test("the owner's text stays text", async ({ page, serve }) => {
  const text = `</script><img src=x onerror=alert(1)> & "*zo*" $&`;
  const url = await serve(
    contentWith({
      "practice.yaml": { name: text },
      "pages/home.yaml": { "doctor.text": "<script>alert(1)</script> {praktijk}", description: "{praktijk}" },
    }),
  );
  await page.goto(url);
  await expect(page).toHaveTitle(text);
  await expect(page.locator(".home__doctor .prose")).toHaveText(`<script>alert(1)</script> ${text}`);
  await expect(page.locator('meta[name="description"]')).toHaveAttribute("content", text);
  await expect(page.locator("img")).toHaveCount(0);
  const data = JSON.parse(await page.locator('[type="application/ld+json"]').textContent());
  expect(data["@graph"][0].name).toBe(text);
});

/** Serves an old site with this worker, visits it until the worker is in charge, then puts the new site in its place. */
async function replaceOldSite(page, workerFile, worker) {
  let answer = host(
    new Map([
      ["index.html", `<title>Oud</title><script>navigator.serviceWorker.register("/${workerFile}")</script>`],
      [workerFile, worker],
    ]),
  );
  const { server, origin } = await listen((request, response) => answer(request, response), 0);
  page.on("close", () => server.close());
  await page.goto(origin);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.reload();
  expect(await page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  answer = host(readFolder(process.env.SAMPLE_SITE));
  return origin;
}

const workers = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

test("an old cache-first worker is replaced, and removes itself and its caches", async ({ page }) => {
  const origin = await replaceOldSite(
    page,
    "service-worker.js",
    `oninstall = (event) => event.waitUntil(caches.open("oud").then((cache) => cache.add("/")));
     onfetch = (event) => event.request.mode === "navigate" && event.respondWith(caches.match("/"));`,
  );
  const response = await page.goto(`${origin}/visie`, { waitUntil: "commit" });
  expect(response.fromServiceWorker()).toBe(true);
  await expect(page).toHaveTitle("Opleidingen arts en visie", { timeout: 60_000 });
  await expect.poll(() => workers(page)).toBe(0);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("a worker at another address is unregistered on load", async ({ page }) => {
  await page.goto(await replaceOldSite(page, "sw.js", "onfetch = () => {};"));
  await expect(page).toHaveTitle("Voorbeeldpraktijk");
  await expect.poll(() => workers(page)).toBe(0);
});
