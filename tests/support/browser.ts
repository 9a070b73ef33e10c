import { test as base, expect } from "@playwright/test";
import { preview } from "../../src/serve/preview.ts";
import { build } from "./content.ts";

export { expect };
export const phone = { width: 390, height: 844 };

/** Wraps every text in new elements, as a browser's translator does. Gives the text that it would translate. */
export const translate = (page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll("body :not(script, svg *)")]
      .filter((element) => element.translate)
      .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
    for (const text of texts) {
      const outer = document.createElement("font");
      text.replaceWith(outer);
      outer.appendChild(document.createElement("font")).append(text);
    }
    return texts.map(({ data }) => data).join(" ");
  });

const isLocal = ({ hostname }) => hostname === "127.0.0.1" || /(^|\.)localhost$/.test(hostname);

async function served(folder, use) {
  const { server, url } = await preview(folder, 0);
  await use(url.slice(0, -1));
  server.close();
}

export const test = base.extend({
  /** The sample content as it is: a sample site without analytics. It is the base URL. */
  sampleUrl: [({}, use) => served(process.env.SAMPLE_SITE, use), { scope: "worker" }],
  /** The sample taken live, with analytics. */
  liveUrl: [({}, use) => served(process.env.LIVE_SITE, use), { scope: "worker" }],
  /** The fictional practice that uses every optional key. */
  grownUrl: [({}, use) => served(process.env.GROWN_SITE, use), { scope: "worker" }],
  baseURL: ({ sampleUrl }, use) => use(sampleUrl),

  /** Builds and serves a content folder, and gives its address without a closing slash. */
  serve: async ({}, use) => {
    const servers = [];
    await use(async (content) => {
      const { server, url } = await preview(build(content), 0);
      servers.push(server);
      return url.slice(0, -1);
    });
    for (const server of servers) server.close();
  },

  /** The requests to other origins. They are all answered here; a test may put its own answer on top. */
  outside: [
    async ({ context }, use) => {
      const urls = [];
      context.on("request", (request) => {
        if (request.url().startsWith("http") && !isLocal(new URL(request.url()))) urls.push(request.url());
      });
      await context.route(
        (url) => !isLocal(url),
        (route) => route.fulfill({ contentType: "text/html", body: "" }),
      );
      await use(urls);
    },
    { auto: true },
  ],

  /** Any script error or breach of the security policy fails the test in which it happens. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on(
        "console",
        (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
