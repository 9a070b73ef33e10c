import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { listContentFiles, loadContent } from "../../src/content/disk/load.ts";
import { readYaml } from "../../src/content/yaml.ts";
import { change, contentWith, live, sample } from "../support/content.ts";
import { report } from "../support/reading.ts";

const toxin = "treatments/spierontspanner.yaml";
const typed = (file, before, after) => contentWith({ [file]: (text) => text.replace(before, after) });

test("the project's own content has no errors", async () => {
  expect(await report(sample)).toBe("");
});

describe("files as people save them", () => {
  test.each([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["decomposed accents", (text) => text.normalize("NFD")],
    ["comment lines and a document marker", (text) => `# nota\n---\n${text}\n# einde`],
    ["another YAML writer", (text) => stringify(parse(text, { schema: "failsafe" }), { lineWidth: 40 })],
  ])("%s changes nothing", async (_name, save) => {
    const files = listContentFiles(sample);
    const folder = contentWith(Object.fromEntries(files.map((file) => [file, save])));
    expect((await loadContent(folder)).site).toEqual((await loadContent(sample)).site);
  });

  test.each([
    ["1.250", 125_000],
    ["62.50", 6250],
    ["150 # per zone", 15_000],
    ["", undefined],
    ["null", undefined],
  ])("the unquoted price %s", async (price, cents) => {
    const { site } = await loadContent(typed(toxin, 'price: "150"', `price: ${price}`));
    expect(site.treatments[0].zones[0].price?.from).toBe(cents);
  });

  test.each([
    ["a colon in a list item", "  - Let op: geen alcohol.", /regel \d+, Regel \(aftercare 5\)\n.*dubbelpunt/],
    ["a # in a text", "  - Kamer #2 is vrij.", /Alles na # zou wegvallen/],
    ["a # before a text", "  - #1 regel", /Alles na # zou wegvallen/],
    ["a # after a quoted text", '  - "Regel" #1 van thuis', /Alles na # zou wegvallen/],
    ["a # that starts a wrapped line", "  - Dit is regel\n    #1 van thuis", /Alles na # zou wegvallen/],
    ["a dash one space too far", "   - Geen alcohol.", /streepjes recht onder elkaar/],
    ["a leading &", "  - &ook dit", /zou wegvallen/],
    ["a leading !", "  - !belangrijk lees dit", /zou wegvallen/],
    ["a leading *", "  - *Belangrijk*", /regel \d+\n.*aanhalingstekens/],
    ["a leading placeholder", "  - {arts} belt u.", /regel \d+.*\n.*aanhalingstekens/],
    ["a tab", "\t- Geen alcohol.", /regel \d+\n.*tab/],
  ])("%s is never misread", async (_name, line, message) => {
    expect(await report(typed("pages/consultation.yaml", /.*geen alcohol.*/, line))).toMatch(message);
  });

  test.each([
    ['price: "150"', "price: #150", /Alles na # zou wegvallen/],
    ['price: "150"', "price: 150\n    price: 160", /regel 5.*\n.*twee keer/],
    [/sameDay:\n.*/, "sameDay: [koorts boven 38,5 graden]", /splitst elke komma/],
    ["{duur}", "{duur", /accolade/],
  ])("%s mistyped as %j is never misread", async (before, after, message) => {
    expect(await report(typed(toxin, before, after))).toMatch(message);
  });

  test.each(["1.50", "5 100"])("the unlikely price %s gets a warning", async (price) => {
    expect(await report(contentWith({ [toxin]: { "zones.0.price": price } }), "warning")).toContain("is gelezen als");
  });

  test.each([
    ["practice.yaml", /city:.*/, "city: 's Gravenwezel", 9],
    ["pages/contact.yaml", /intro:.*/, "intro: 't Is hier rustig.", 1],
    ["pages/home.yaml", /headline:.*/, 'headline: "Welkom', 2],
    [toxin, "title: Frons", 'title: "Frons', 7],
  ])("in %s, a quote that is never closed is blamed on its own line", async (file, before, after, line) => {
    expect(await report(typed(file, before, after))).toMatch(new RegExp(`regel ${line}\\n.*aanhalingsteken dat niet`));
  });

  test("litter is ignored, and a file that only looks like content is named", async () => {
    const litter = [
      "desktop.ini",
      "._practice.yaml",
      "pages/Desktop.ini",
      "pages/._faq.yaml",
      "pages/~$faq.yaml",
      "treatments/Icon\r",
      "treatments/Thumbs.db",
      "articles/@eaDir/a.yaml",
      "__MACOSX/practice.yaml",
    ];
    const folder = contentWith(
      ...live,
      Object.fromEntries([...litter, "closures.yaml.txt"].map((file) => [file, () => "x"])),
    );
    expect((await loadContent(folder)).problems).toMatchObject([{ severity: "warning", file: "closures.yaml.txt" }]);
  });

  test("a file in another encoding is refused by name", async () => {
    const folder = contentWith();
    writeFileSync(join(folder, toxin), `# geïnjecteerd\n${readFileSync(join(folder, toxin), "utf8")}`, "latin1");
    expect(await report(folder)).toMatch(/^Fouten \(1\)\n- treatments\/spierontspanner.yaml\n.*UTF-8/);
  });

  test("any typed line is read as typed, or is flagged", () => {
    const line = fc.string({ unit: fc.constantFrom(..."ab1 :#&!*-{}[],.%@"), minLength: 1 }).map((text) => text.trim());
    fc.assert(
      fc.property(line, (text) => {
        const { data, errors, traps } = readYaml(`key: ${text}\n`);
        if (!errors.length && !traps.length && typeof data.key === "string") expect(data.key).toBe(text);
      }),
      { seed: 2027, numRuns: 2000 },
    );
  });
});

describe("bad input", () => {
  test("one report gives every problem its file, line, field and remedy", async () => {
    const folder = contentWith({
      [toxin]: (text) => text.replace('price: "150"', "price: duur").replace('price: "125"', "prijs: 125"),
      "practice.yaml": { analyticsId: "UA-1234-1" },
      "pages/faq.yaml": { intro: "Bel {gsm}.", "questions.0.text": "[a](javascript:alert(1)) [b](/prijzen)" },
    });
    expect((await report(folder)).split("\n- ")).toEqual([
      "Fouten (6)",
      expect.stringMatching(/^pages\/faq.yaml, regel 1, Inleiding \(intro\)\n.*\{gsm\} bestaat niet.*\{telefoon\}/),
      expect.stringMatching(/Antwoord \(questions 1 > text\)\n.*javascript.*niet geldig/),
      expect.stringMatching(/"\/prijzen" bestaat niet/),
      expect.stringMatching(/^practice.yaml, regel \d+.*\n.*Universal Analytics/),
      expect.stringMatching(/spierontspanner.yaml, regel 4, Richtprijs \(zones 1 > price\)\n.*geen prijs. Schrijf/),
      expect.stringMatching(/regel 12, zones 3 > prijs\n.*Bedoelde u price\?/),
    ]);
  });

  test("a missing or misnamed file is an error", async () => {
    const folder = contentWith();
    rmSync(join(folder, "pages/blog.yaml"));
    cpSync(join(folder, toxin), join(folder, "treatments/filler - kopie.yaml"));
    renameSync(join(folder, "treatments/prp.yaml"), join(folder, "treatments/prp.txt"));
    expect(await report(folder)).toMatch(
      /blog.yaml\n.*ontbreekt[\s\S]*kopie.yaml\n.*kent dit[\s\S]*prp.txt\n.*kent dit/,
    );
  });

  test("past a limit, input is refused", async () => {
    const folder = contentWith({ "pages/home.yaml": { headline: "a".repeat(301) } });
    writeFileSync(join(folder, "closures.yaml"), "#".repeat(500_001));
    expect(await report(folder)).toMatch(/groter dan 500 kB[\s\S]*hoogstens 300 tekens/);
    for (let number = 0; number < 2000; number++) writeFileSync(join(folder, `articles/${number}.yaml`), "");
    await expect(report(folder)).rejects.toThrow("meer dan 2000 bestanden");
  });

  test("a closure cannot end before it begins", async () => {
    const closures = [{ from: "21/07/2027", until: "20/07/2027", cover: "Bel uw huisarts." }];
    expect(await report(contentWith({ "closures.yaml": { closures } }))).toContain("vóór de eerste dag");
  });
});

test("a fact is stored once", async () => {
  const { site } = await loadContent(
    contentWith({ "pages/treatments.yaml": { "intake.price": "62,5", intro: "Eerst {kennismaking}, {duur-prp}." } }),
  );
  expect(site.treatmentsPage.intro).toBe(`Eerst 62,50\u00a0euro, ${site.treatments[3].duration}.`);
});

describe("going live", () => {
  test("the sample lists its stand-ins and unreviewed texts", async () => {
    const list = await report(sample, "launch");
    for (const field of "name phone email bookingUrl postalCode map title riziv number siteUrl year access".split(
      " ",
    )) {
      expect(list).toMatch(new RegExp(`${field}\\)\\n.*is een voorbeeld`));
    }
    expect(list.match(/nog niet nagelezen/g)).toHaveLength(13);
  });

  test("the gate and the pages agree on the status, however it is typed", async () => {
    const { live, site } = await loadContent(contentWith({ "practice.yaml": { status: " Live\n" } }));
    expect([live, site.practice.status]).toEqual([true, "live"]);
  });

  test.each([
    ["practice.yaml", "doctor.riziv", "0–00000–00–000", 1],
    ["practice.yaml", "map", "50,5; 4,5", 1],
    ["practice.yaml", "siteUrl", "http://localhost:4321", 1],
    ["practice.yaml", "hosting", "?", 1],
    ["pages/home.yaml", "headline", "Welkom bij Voorbeeldpraktijk", 1],
    ["pages/contact.yaml", "parking", "In de buurt, bij voorbeeld aan het station.", 0],
  ])("in %s, %s: %s blocks %i times", async (file, key, value, blocks) => {
    const { problems } = await loadContent(contentWith(...live, { [file]: { [key]: value } }));
    expect(problems.map(({ severity }) => severity)).toEqual(Array(blocks).fill("launch"));
  });

  test("complete content has nothing left to do, until a legal fact is emptied", async () => {
    const folder = contentWith(...live);
    expect((await loadContent(folder)).problems).toEqual([]);
    change(folder, { "practice.yaml": { "doctor.riziv": "", "doctor.title": "Esthetisch arts" } });
    expect(await report(folder, "launch")).toMatch(/geen officiële beroepstitel[\s\S]*riziv\)\n.*De wet vraagt/);
  });

  test.each(["Botox", "babybotox", "Juvéderm", "JUVEDERM", "bo**tox**"])(
    "the brand in %s is always an error",
    async (text) => {
      expect(await report(contentWith({ "pages/faq.yaml": { intro: text } }))).toContain("merknaam");
    },
  );

  test("sales words and a price on the home page get a warning", async () => {
    const intro = "Pijnloos en met korting: 50 euro. Geen reactie. De eerste kopie is gratis.";
    const warnings = await report(contentWith({ "pages/home.yaml": { intro } }), "warning");
    expect(warnings).toMatch(/^Waarschuwingen \(3\)[\s\S]*Een prijs[\s\S]*"pijnloos"[\s\S]*"korting"/);
  });
});
