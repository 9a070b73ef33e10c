import { expect, test } from "vitest";
import { readLive } from "../support/reading.ts";

const read = (pairs, ...changes) =>
  readLive({ "redirects.yaml": { redirects: pairs.map(([from, to]) => ({ from, to })) } }, ...changes);

test.each([
  ["/prijzen", "/prijzen"],
  ["prijzen/", "/prijzen"],
  ["over.php", "/over.php"],
  ["http://www.oud.test/prijzen/?utm_source=kaartje", "/prijzen"],
  ["oud.test/nl/priv%C3%A9%20advies", "/nl/privé advies"],
  ["/botox-gent", "/botox-gent"],
  ["/behandeling/lippen", "/behandeling/lippen"],
])("the old address %s is %s", async (typed, from) => {
  const { site, found } = await read([[typed, "https://testpraktijk.test/faq/#doet-een-behandeling-pijn"]]);
  expect([found, site.redirects]).toEqual([[], [{ from, to: "/faq#doet-een-behandeling-pijn" }]]);
});

test.each([
  [[["/?p=12", "/faq"]], /vraagteken/],
  [[["/#/prijzen", "/faq"]], /bevat een #/],
  [[["/blog/*", "/blog"]], /niet kan herkennen/],
  [[["/blog/:naam", "/blog"]], /niet kan herkennen/],
  [[["/a%0Ab", "/blog"]], /niet kan herkennen/],
  [[["/a\nRewriteRule", "/blog"]], /geen adres/],
  [[["/sitemap.xml", "/blog"]], /van de site zelf/],
  [[["/assets/a.png", "/blog"]], /van de site zelf/],
  [[["/artikel", "/blog"]], /van de site zelf/],
  [[["/a", "/nergens"]], /bestaat niet/],
  [[["/a", "https://elders.test/faq"]], /andere site/],
  [[["/a", "/a"]], /lus/],
  [
    [
      ["/a", "/b"],
      ["/b", "/a/"],
    ],
    /lus/,
  ],
  [
    [
      ["/a", "/faq"],
      ["/a/", "/blog"],
    ],
    /twee keer/,
  ],
])("%j is refused", async (pairs, message) => {
  const { problems } = await read(pairs);
  expect(problems[0]).toMatchObject({
    severity: "error",
    file: "redirects.yaml",
    message: expect.stringMatching(message),
  });
});

test("an address that works is skipped, a chain is cut short, and a draft leads to its parent", async () => {
  const pairs = [
    ["oud.test/", "/visie"],
    ["/contact/", "/faq"],
    ["/faq.html", "/faq"],
    ["/a", "/b"],
    ["/b", "/contact"],
    ["/plasma", "/behandeling/prp"],
  ];
  const { site, problems } = await read(pairs, { "treatments/prp.yaml": { published: "nee" } });
  expect(site.redirects).toEqual([
    { from: "/a", to: "/contact" },
    { from: "/b", to: "/contact" },
    { from: "/plasma", to: "/behandelingen" },
  ]);
  expect(problems).toMatchObject(
    [/werkt al/, /werkt al/, /werkt al/, /leidt naar \/behandelingen/].map((message) => ({
      severity: "warning",
      message: expect.stringMatching(message),
    })),
  );
});

test("in a subfolder, only an address below it can be matched", async () => {
  const subfolder = { "practice.yaml": { siteUrl: "https://www.testpraktijk.test/praktijk" } };
  const { site } = await read(
    [
      ["https://www.testpraktijk.test/praktijk/oud", "/praktijk/faq"],
      ["/ouder", "/faq"],
    ],
    subfolder,
  );
  expect(site.redirects).toEqual([
    { from: "/oud", to: "/faq" },
    { from: "/ouder", to: "/faq" },
  ]);
  expect((await read([["https://www.testpraktijk.test/oud", "/faq"]], subfolder)).found).toEqual([
    expect.stringMatching(/^error.*buiten de map/),
  ]);
});
