import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { loadSources } from "../../src/content/disk/load.ts";
import { readSite } from "../../src/content/read-site.ts";
import { generate } from "../../src/generator/generate.ts";
import { hostFiles } from "../../src/generator/host-files.ts";
import { httpsOffSwitch } from "../../src/generator/htaccess.ts";
import { host, listen } from "../../src/serve/host.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { apachePath, startApache, viaHttps } from "../support/apache.ts";
import { cli, contentWith, live, scratch } from "../support/content.ts";
import { grownPractice } from "../support/grown-practice.ts";

const { sources } = await loadSources(contentWith(...live));

/** The host files for these changes to the sample, with a stand-in for each page. Nothing for refused content. */
function filesWith({ redirects = [], ...practice } = {}) {
  const typed = (line, key) => (practice[key] ? `${key}: ${JSON.stringify(practice[key])}` : line);
  const { site } = readSite(
    new Map(sources)
      .set("practice.yaml", sources.get("practice.yaml").replace(/^(\w+):.*/gm, typed))
      .set("redirects.yaml", JSON.stringify({ redirects })),
  );
  const pages = ["index", "404", "contact", "behandeling/filler"].map((name) => [`${name}.html`, name.repeat(200)]);
  return site && new Map([...pages, ...hostFiles(site, {})]);
}

async function ask(url, headers = viaHttps) {
  const [response] = await once(get(url, { headers, family: 4, agent: false }), "response");
  return { status: response.resume().statusCode, ...response.headers };
}

const apache = apachePath() && (await startApache());
afterAll(() => apache?.stop());
const secure = apache?.origin.replace("http", "https");

function onApache(files, base = "") {
  rmSync(apache.www, { recursive: true });
  for (const [file, text] of files) {
    mkdirSync(dirname(join(apache.www, base, file)), { recursive: true });
    writeFileSync(join(apache.www, base, file), text);
  }
  return apache.origin;
}

async function onPreview(files) {
  const { server, origin } = await listen(host(files), 0);
  onTestFinished(() => void server.close());
  return origin;
}

const signs = fc.constantFrom(..."aZ9é€😀 \u00a0.'\"`$()[]{}<>|^+&=;,!@~-_/", `$\{PATH}`, "$1", "[L]");
const seeded = { seed: 20_270_104, numRuns: 40 };

describe.each([["the preview", onPreview], ...(apache ? [["Apache", onApache]] : [])])("on %s", (_, serve) => {
  test("an old address matches itself and nothing else, whatever signs it holds", () =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: signs, minLength: 1 }), async (text) => {
        const from = `/oud${text}x`;
        const files = filesWith({ redirects: [{ from, to: "/consultatieplan#nazorg" }] });
        fc.pre(!!files && !/\/\.{0,2}\/|\u00a0| {2}/.test(from));
        expect(files.get("_redirects")).toMatch(/^(\/[!-~]+ [!-~]+ 30[12]\n)+$/);
        const origin = await serve(files);
        for (const url of [origin + from, `${origin}${from}/`, `${origin}${from}?utm_source=kaartje`]) {
          const { status, location } = await ask(url);
          expect([status, location.replace(secure, "")]).toEqual([301, "/consultatieplan#nazorg"]);
        }
        for (const other of [`${from}x`, from.replace(/(?<=oud)./u, "q"), "/oudx"]) {
          expect((await ask(origin + other)).status).toBe(404);
        }
      }),
      seeded,
    ));

  test("/afspraak leads to the agenda's exact address", () =>
    fc.assert(
      fc.asyncProperty(
        fc.string({ unit: fc.oneof(signs, fc.constantFrom("?", "#", "%20", "%1", "%{HTTP_HOST}", "\\")) }),
        async (text) => {
          const bookingUrl = `https://agenda.test/${text.replace(/\s/g, "")}x`;
          const { status, location } = await ask(`${await serve(filesWith({ bookingUrl }))}/afspraak`);
          const plain = (url) => url.replaceAll("%7B", "{").replaceAll("%5C", "\\");
          expect([status, plain(location)]).toEqual([302, plain(new URL(bookingUrl).href)]);
        },
      ),
      seeded,
    ));

  test("an old address that resembles a page leads there once", async () => {
    const redirects = [
      { from: "/Contact", to: "/contact" },
      { from: "/index.php", to: "/" },
    ];
    const origin = await serve(filesWith({ redirects }));
    const statuses = ["/Contact", "/contact", "/index.php", "/"].map(async (path) => (await ask(origin + path)).status);
    expect(await Promise.all(statuses)).toEqual([301, 200, 301, 200]);
  });
});

test("_redirects has no loop on a host that ignores case", () => {
  const redirects = [
    { from: "/Contact", to: "/faq" },
    { from: "/FAQ", to: "/contact" },
    { from: "/Afspraak", to: "/afspraak" },
  ];
  const lines = filesWith({ redirects }).get("_redirects").toLowerCase().split("\n");
  const first = (path) => lines.find((line) => line.startsWith(`${path} `));
  expect(["/contact", "/faq", "/afspraak"].map(first)).toEqual([
    "/contact /contact 200",
    "/faq /faq 200",
    "/afspraak https://agenda.test/testpraktijk 302",
  ]);
});

test.each(["https://testpraktijk.test/afspraak/", "https://www.testpraktijk.test/boek?arts=1"])(
  "an agenda at %s is not sent back to itself",
  (bookingUrl) => {
    const files = filesWith({ bookingUrl, redirects: [{ from: "/boek", to: "/afspraak" }] });
    expect(files.get("_redirects") + files.get(".htaccess")).not.toContain("302");
  },
);

describe.skipIf(!apache).each(["", "/praktijk"])("Apache, with a site at %s/", (base) => {
  const start = (origin = "https://www.testpraktijk.test") =>
    onApache(filesWith({ siteUrl: origin + base }), base) + base;

  test.each(["/", "/contact", "/behandeling/filler?a=%20b&c", "/caf%C3%A9%20%3F%25"])(
    "changes only the scheme of http://…%s",
    async (path) => {
      expect(await ask(start() + path, {})).toMatchObject({ status: 301, location: secure + base + path });
    },
  );

  test.each([
    { "X-Forwarded-Proto": "https, http" },
    { "X-Forwarded-SSL": "on" },
    { Forwarded: 'for=192.0.2.1;proto="https"' },
    { "CF-Visitor": '{"scheme":"https"}' },
    { "Own-Proxy": "secure" },
  ])("takes %j for https", async (headers) => {
    const url = start();
    expect(await ask(`${url}/contact`, headers)).toMatchObject({ status: 200 });
    expect(await ask(`${url}/nergens`, headers)).toMatchObject({ status: 404 });
    expect(await ask(`${url}/contact/`, headers)).toMatchObject({ location: `${secure}${base}/contact` });
  });

  test("redirects when the proxy says http, and not once that is switched off", async () => {
    const url = start();
    expect(await ask(`${url}/contact`, { "X-Forwarded-Proto": "http" })).toMatchObject({ status: 301 });
    writeFileSync(join(apache.www, base, httpsOffSwitch), "");
    expect(await ask(`${url}/contact`, {})).toMatchObject({ status: 200 });
    expect(await ask(`${url}/contact/`, {})).toMatchObject({ location: `${secure}${base}/contact` });
  });

  test("stays on http for an http address", async () => {
    const url = start("http://localhost");
    expect(await ask(`${url}/contact`, {})).toMatchObject({ status: 200 });
    expect(await ask(`${url}/contact/`, {})).toMatchObject({ location: `${url}/contact` });
  });

  test.each(["br", "gzip", "identity"])("answers 304 to a revisit with %s", async (encoding) => {
    const [url, headers] = [`${start()}/contact`, { ...viaHttps, "Accept-Encoding": encoding }];
    const first = await ask(url, headers);
    expect(first["cache-control"]).toBe("public, max-age=0, must-revalidate");
    expect(first["content-encoding"] ?? "identity").toBe(encoding);
    const revisit = { ...headers, "If-None-Match": first.etag, "If-Modified-Since": first["last-modified"] };
    expect(await ask(url, revisit)).toMatchObject({ status: 304 });
    writeFileSync(join(apache.www, base, "contact.html"), "gewijzigd");
    expect(await ask(url, revisit)).toMatchObject({ status: 200 });
  });
});

describe.skipIf(!apache)("Apache", () => {
  test("leaves a certificate's challenge on http", async () => {
    const origin = onApache(filesWith().set(".well-known/acme-challenge/abc", "abc"));
    expect(await ask(`${origin}/.well-known/acme-challenge/abc`, {})).toMatchObject({ status: 200 });
    expect(await ask(`${origin}/.well-known/acme-challenge/weg`, {})).toMatchObject({ status: 404 });
  });

  test("sends the editor over https, and its script only once", async () => {
    const content = contentWith(...live, { "practice.yaml": { repositoryUrl: "https://github.com/arts/praktijk" } });
    const out = join(scratch(), "editor");
    expect(cli(["edit", "--content", content, "--out", out])).toMatchObject({ status: 0 });
    const files = readFolder(out);
    const origin = onApache(files);
    expect(await ask(`${origin}/`, {})).toMatchObject({ status: 301, location: `${secure}/` });
    const script = origin + /src="\.(.*?)"/.exec(files.get("index.html"))[1];
    const headers = { ...viaHttps, "Accept-Encoding": "gzip" };
    const first = await ask(script, headers);
    expect(first).toMatchObject({ status: 200, "content-encoding": "gzip", "x-robots-tag": "noindex" });
    expect(await ask(script, { ...headers, "If-None-Match": first.etag })).toMatchObject({ status: 304 });
  });

  test.each(["", "/multiviews"])("redirects what lies below a page's address, at %s/", async (base) => {
    const redirects = ["/contact/formulier", "/behandeling/filler/prijs"].map((from) => ({ from, to: "/faq" }));
    const url = onApache(filesWith({ siteUrl: `https://www.testpraktijk.test${base}`, redirects }), base) + base;
    const answer = async (path) => {
      const { status, location } = await ask(url + path);
      return location?.replace(secure + base, "") ?? status;
    };
    const expected = {
      "/contact": 200,
      "/contact/": "/contact",
      "/contact/formulier": "/faq",
      "/contact/nergens": 404,
      "/behandeling/filler/": "/behandeling/filler",
      "/behandeling/filler/prijs/": "/faq",
    };
    expect(await Promise.all(Object.keys(expected).map(answer))).toEqual(Object.values(expected));
  });

  test("adds a subfolder's slash without leaving https", async () => {
    const origin = onApache(filesWith({ siteUrl: "https://www.testpraktijk.test/praktijk" }), "/praktijk");
    expect(await ask(`${origin}/praktijk`)).toMatchObject({ status: 301, location: `${secure}/praktijk/` });
  });
});

test("_headers does not grow with the content, and .htaccess has the same headers", async () => {
  const { files } = await generate(await grownPractice());
  const lines = files.get("_headers").trim().split("\n");
  expect(lines.filter((line) => line.startsWith("/"))).toEqual(["/*", "/assets/*", "/versie.json"]);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(2000);
  // Cloudflare would join it with that of the other two rules.
  expect(lines.slice(1, lines.indexOf("/assets/*")).join()).not.toContain("Cache-Control");
  for (const line of lines.filter((each) => each.startsWith(" "))) {
    expect(files.get(".htaccess")).toContain(line.trim().replace(/: (.*)/, ' "$1"'));
  }

  const pages = [...files].filter(([file]) => file.endsWith(".html"));
  const hashes = files.get("_headers").match(/sha256-/g);
  expect(hashes.length).toBeLessThan(pages.length / 2);
  for (const [file, html] of pages) {
    expect(html, file).toMatch(/<body><!--email_off-->.*<!--\/email_off--><\/body>/s);
  }
});
