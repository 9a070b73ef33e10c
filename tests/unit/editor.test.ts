import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldOf, mapLeaves } from "../../src/content/fields.ts";
import { collections, schemaFor } from "../../src/content/files.ts";
import { fingerprint } from "../../src/content/fingerprint.ts";
import { readYaml } from "../../src/content/yaml.ts";
import { editOf, newFileFor } from "../../src/editor/browser/forms/edit.ts";
import { formOf, valueAt, valuesOf } from "../../src/editor/browser/forms/values.ts";
import { withValues } from "../../src/editor/browser/forms/write.ts";
import { objections } from "../../src/editor/browser/saving/objections.ts";
import { backendFor } from "../../src/editor/node/backend.ts";
import { inOurDutch } from "../../src/editor/node/dutch.ts";
import { patched } from "../../src/editor/node/patches.ts";
import { listen } from "../../src/serve/host.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { build, cli, contentWith, formatOne, live, root, sample, scratch } from "../support/content.ts";

const sourcesOf = (content) =>
  new Map([...readFolder(content)].flatMap(([file, text]) => (file.endsWith(".yaml") ? [[file, String(text)]] : [])));

const file = "treatments/prp.yaml";
const [schema, text] = [schemaFor(file), readFileSync(join(sample, file), "utf8")];

/** The values of a text, after `edit` has changed them. */
function edited(source, edit) {
  const values = valuesOf(source, schema);
  edit(values);
  return values;
}

describe("writing a form", () => {
  test("writes any text so that the build reads it back as typed", () => {
    const unit = fc.constantFrom(..."a1 \n\t#:-*&!|>'\"\\{}[]%@`~,.?é€", "null", "---", "1.250", "\n\n", "  ");
    fc.assert(
      fc.property(fc.string({ unit }), fc.boolean(), (untrimmed, inList) => {
        const typed = untrimmed.trim();
        const values = edited(text, (values) => {
          values.title = values.zones[0].text = typed;
          if (inList) values.warningSigns.emergency = [typed];
        });
        const { data, traps } = readYaml(withValues(text, values, schema));
        expect([data.title, data.zones[0].text, data.warningSigns, traps]).toEqual([
          typed,
          typed,
          values.warningSigns,
          [],
        ]);
      }),
      { numRuns: 200, seed: 1 },
    );
  });

  test.each([sample, formatOne])("changes one line for one value, in every file of %s", (content) => {
    for (const [file, text] of sourcesOf(content)) {
      const schema = schemaFor(file);
      const values = valuesOf(text, schema);
      mapLeaves(fieldOf(schema), values ?? {}, (value, { kind }, path) => {
        if (!value || value.includes("\n") || kind === "choice") return;
        const changed = structuredClone(values);
        valueAt(changed, path.slice(0, -1))[path.at(-1)] = "nieuw";
        const [before, after] = [text.split("\n"), withValues(text, changed, schema).split("\n")];
        expect([after.length, after.filter((line, at) => line !== before[at]).length], `${file} ${path}`).toEqual([
          before.length,
          1,
        ]);
      });
    }
  });

  test("leaves a layout made by hand, and its line endings, when a value changes", () => {
    const byHand = `# boven\n${text}`
      .replace(/^( +)/gm, "$1$1")
      .replace(/^( +)- /gm, "$1-   ")
      .replaceAll("\n", "\r\n");
    const values = edited(byHand, ({ zones }) => (zones[0].price = "300"));
    expect(withValues(byHand, values, schema)).toBe(byHand.replace('price: ""', "price: 300"));
  });

  test("keeps each comment with its item when a list changes, and adds a key in its place", () => {
    const commented = text
      .replace('price: ""', "price: 1.250 # achter")
      .replace("  - title: Hals", "  # tussen\n  - title: Hals");
    const values = edited(commented, (values) => {
      values.zones.reverse();
      values.aftercare = ["Geen sauna."];
    });
    const saved = withValues(commented, values, schema);
    expect(valuesOf(saved, schema)).toEqual(values);
    expect(saved).toMatch(
      /# tussen\n +- title: Hals.*1\.250 # achter.*\naftercare:\n {2}- Geen sauna\.\nwarningSigns/s,
    );
  });

  test("selects a choice that was typed another way", () => {
    expect(valuesOf(text.replace("reviewed: nee", "reviewed: True"), schema).reviewed).toBe("ja");
  });

  test.each([
    ["title: PRP", "titel: PRP"],
    ["title: PRP", "title: PRP #1"],
    ["title: PRP", "title: !nieuw PRP"],
    ["title: PRP", "title: [PRP, plasma]"],
    ["title: PRP", "title: Let op: PRP"],
    ["- plots slechter", "- Let op: plots slechter"],
  ])("opens the file as text when %j has become %j", (from, to) => {
    expect(formOf(text.replace(from, to), schema)._repair).toBe(text.replace(from, to));
  });
});

describe("a form that was opened before a change made elsewhere", () => {
  const saving = (hers, theirs) => {
    const form = { ...edited(text, hers), _opened: text };
    const stored = withValues(text, edited(text, theirs), schema);
    const { text: saved, clashes } = editOf(file, form, schema, new Map([[file, stored]]));
    return { values: valuesOf(saved, schema), clashes };
  };
  const price = (index, price) => (values) => (values.zones[index].price = price);

  test("keeps both changes", () => {
    const { values, clashes } = saving(price(0, "100"), price(1, "200"));
    expect([values.zones[0].price, values.zones[1].price, clashes]).toEqual(["100", "200", []]);
  });

  test("names a field that both changed, but not her own change coming back", () => {
    expect(saving(price(0, "100"), price(0, "200")).clashes).toEqual([["zones", 0, "price"]]);
    expect(saving(price(0, "100"), price(0, "100")).clashes).toEqual([]);
  });

  test("never puts a price on another zone", () => {
    const { values, clashes } = saving(price(0, "100"), ({ zones }) => zones.reverse());
    expect([values, clashes]).toEqual([edited(text, price(0, "100")), [["zones"]]]);
  });
});

test("a new entry takes a free name, or the one under which it arrived already", () => {
  const sources = new Map([[file, text]]);
  const nameFor = (form) => newFileFor(collections.treatments, form, sources);
  expect(nameFor({ title: "Crème & peeling!" })).toBe("treatments/creme-peeling.yaml");
  expect(nameFor({ title: "PRP" })).toBe("treatments/prp-2.yaml");
  expect(nameFor({ ...valuesOf(text, schema), order: 9 })).toBe(file);
});

describe("a save", () => {
  const reasons = (changes, file, from, to) => {
    const sources = sourcesOf(contentWith(...changes));
    const after = new Map(sources).set(file, (sources.get(file) ?? "").replace(from, to));
    const photos = ["logo.svg"];
    const found = objections({ sources, photos }, { sources: after, photos });
    return found.map((problem) => `${problem.file}: ${problem.message}`).join("\n");
  };
  const unreviewed = { "pages/faq.yaml": { reviewed: "nee" } };

  test("may not stop the build of a live site", () => {
    expect(reasons(live, "pages/faq.yaml", "reviewed: ja", "reviewed: nee")).toContain("nog niet nagelezen");
    expect(reasons([], "practice.yaml", "status: voorbeeld", "status: live")).toContain("pages/faq.yaml");
  });

  test("may leave what already stopped the build", () => {
    expect(reasons([...live, unreviewed], "pages/faq.yaml", "intro:", "\n\nintro:")).toBe("");
    const unreadable = { "practice.yaml": (text) => `${text}fout: a: b\n` };
    expect(reasons([...live, unreviewed, unreadable], "practice.yaml", "fout: a: b\n", "")).toBe("");
  });

  test("may not leave an error in its own file", () => {
    const broken = { "treatments/prp.yaml": { "zones.0.price": "veel" } };
    expect(reasons([broken], "treatments/prp.yaml", "Hals", "Nek")).toContain('"veel"');
    expect(reasons([], "pages/home.yaml", "headline: ", "headline: Bel {gsm} ")).toContain("{gsm} bestaat niet");
    expect(reasons([], "pages/home.yaml", "headline: ", "headline: Belgi\uFFFD ")).toContain("onleesbaar");
    expect(reasons([], "practice.yaml", 'portrait: ""', "portrait: /images/logo.svg")).toContain("Gebruik een JPEG");
  });

  test("may not name a photo that is not there", () => {
    expect(reasons([], "practice.yaml", 'portrait: ""', "portrait: weg.jpg")).toContain("staat niet in de map");
  });

  test("may leave a draft incomplete, but not give it an address that it can never use", () => {
    const draft = (file) => reasons([], file, "", "title: Test\npublished: nee\n");
    expect(draft("extra/test.yaml")).toBe("");
    expect(draft("extra/contact.yaml")).toContain("al in gebruik");
    expect(draft("treatments/botox.yaml")).toContain("merknaam");
  });

  test("is refused in content of a newer format", () => {
    expect(reasons([{ "practice.yaml": { format: "3" } }], file, "Hals", "Nek")).toContain("nieuwere versie");
  });

  test("brings up a warning only when it is new", () => {
    expect(reasons(live, "pages/home.yaml", "headline: ", "headline: Gratis ")).toContain("reclame");
    const warned = { "pages/home.yaml": { headline: "Gratis" } };
    expect(reasons([warned], "pages/home.yaml", "eyebrow: ", "eyebrow: Uw ")).toBe("");
  });
});

test("the site's fingerprint follows what is published, and tells nothing of a draft", async () => {
  const sources = sourcesOf(sample);
  const after = (file, text) => fingerprint(new Map(sources).set(file, text));
  const own = await fingerprint(sources);
  expect(JSON.parse(readFileSync(join(build(sample), "versie.json"), "utf8"))).toEqual({ content: own });
  expect(await after("articles/geheim.yaml", "title: Geheim\npublished: nee")).toBe(own);
  expect(await after(file, `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toBe(own);
  expect(await after(file, text.replace("Hals", "Nek"))).not.toBe(own);
  expect(await after(file, `${text}published: nee`)).not.toBe(own);
});

describe("what the bundle changes in Sveltia", () => {
  const sveltia = (file) => readFileSync(join(root, "node_modules/@sveltia/cms", file), "utf8");

  test("fails when a patch or a text no longer matches", () => {
    expect(() => patched(sveltia("npm/index.js").replaceAll("`saving_failed`", "`failed`"))).toThrow("matches 0 times");
    expect(() => inOurDutch({}, {})).toThrow("no longer has the text");
  });

  test('never says "je"', () => {
    const texts = inOurDutch(...["nl", "en-US"].map((language) => JSON.parse(sveltia(`locales/${language}.json`))));
    expect(JSON.stringify(texts)).not.toMatch(/\b(?:je|jij|jouw?)\b/i);
    expect(texts.confirm_deleting_this_asset).toBe("Weet u zeker dat u dit mediabestand wilt verwijderen?");
  });
});

test.each([
  ["https://github.com/arts/praktijk.git", { name: "github", repo: "arts/praktijk" }],
  ["https://www.github.com/arts/praktijk/tree/main", { name: "github", repo: "arts/praktijk" }],
  ["https://gitlab.com/groep/arts/praktijk/-/tree/main", { name: "gitlab", repo: "groep/arts/praktijk" }],
  ["https://codeberg.org/arts/praktijk/", { name: "gitea", api_root: "https://codeberg.org/api/v1" }],
  ["https://a.test/git/arts/praktijk", { repo: "arts/praktijk", api_root: "https://a.test/git/api/v1" }],
])("the backend of %s", (url, backend) => {
  expect(backendFor(url).backend).toMatchObject(backend);
});

describe("the edit command refuses in Dutch", () => {
  const refuses = (content, args, message) => {
    const { status, output } = cli(["edit", ...args], dirname(content));
    expect([status, output]).toEqual([1, expect.stringContaining(message)]);
    expect(output).not.toMatch(/\n\s+at /);
  };
  const withRepository = (repositoryUrl) => contentWith({ "practice.yaml": { repositoryUrl } });

  test("outside a git repository", () => refuses(contentWith(), [], "git init"));

  test("content of a newer format", () =>
    refuses(contentWith({ "practice.yaml": { format: "3" } }), [], "nieuwere versie"));

  test("a second start, with that message alone", async () => {
    const content = contentWith();
    mkdirSync(join(content, "../.git"));
    const { server } = await listen(() => {}, 0);
    const { status, output } = cli(["edit", "--content", content, "--port", String(server.address().port)]);
    server.close();
    expect([status, output]).toEqual([1, expect.stringMatching(/^Die poort is al in gebruik[^\n]*\n$/)]);
  });

  test("without a content folder", () => refuses(join(scratch(), "content"), [], "is geen map met inhoud"));

  test("an online editor without a repository", () => {
    refuses(contentWith(), ["--out", "editor"], "Adres van uw repository");
    refuses(withRepository("github.com/arts"), ["--out", "editor"], "niet het adres van een repository");
  });

  test("an online editor in the site's folder", () => {
    const content = withRepository("github.com/arts/praktijk");
    const site = build(content);
    for (const out of ["dist", site, join(site, "admin")]) refuses(content, ["--out", out], "dist-editor");
    expect(existsSync(join(site, "admin"))).toBe(false);
  });
});
