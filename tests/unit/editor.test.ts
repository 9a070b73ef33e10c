import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { schemaFor } from "../../src/content/files.ts";
import { readYaml } from "../../src/content/yaml.ts";
import { backendFor } from "../../src/editor/backend.ts";
import { fromForm, toForm } from "../../src/editor/form.ts";
import { objections } from "../../src/editor/save-check.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { build, cli, contentWith, live, sample, scratch } from "../support/content.ts";

const sourcesOf = (content) =>
  new Map([...readFolder(content)].flatMap(([file, text]) => (file.endsWith(".yaml") ? [[file, String(text)]] : [])));

describe("the form", () => {
  const file = "treatments/prp.yaml";
  const [schema, text] = [schemaFor(file), readFileSync(join(sample, file), "utf8")];

  test("writes any text so that the build reads it back as typed", () => {
    const unit = fc.constantFrom(..."a1 \n\t#:-*&!|>'\"\\{}[]%@`~,.?é€", "null", "---", "1.250", "\n\n", "  ");
    const values = toForm(text, schema);
    fc.assert(
      fc.property(fc.string({ unit }), (untrimmed) => {
        const typed = untrimmed.trim();
        const warningSigns = { emergency: [typed], immediately: [], sameDay: [] };
        const changed = { ...values, title: typed, warningSigns };
        const { data, traps } = readYaml(fromForm(changed, schema, text).trim());
        expect([data, traps]).toEqual([changed, []]);
      }),
      { numRuns: 500 },
    );
  });

  test("keeps every comment", () => {
    const commented = `# boven\n${text}# onder\n`
      .replace('price: ""', "price: 1.250 # achter")
      .replace("  - title: Hals", "  # tussen\n  - title: Hals")
      .replace("summary:", "# ervoor\nsummary:");
    const values = toForm(commented, schema);
    const saved = fromForm(values, schema, commented);
    expect(saved.match(/(?<=# )\w+/g).sort()).toEqual(["achter", "boven", "ervoor", "onder", "tussen"]);
    expect(toForm(saved, schema)).toEqual(values);
    expect(values.zones[0].price).toBe("1.250");
  });

  test("selects a choice that was typed another way", () => {
    expect(toForm(text.replace("reviewed: nee", "reviewed: True"), schema).reviewed).toBe("ja");
  });

  test.each([
    ["title: PRP", "titel: PRP"],
    ["title: PRP", "title: PRP #1"],
    ["title: PRP", "title: !nieuw PRP"],
    ["title: PRP", "title: [PRP, plasma]"],
    ["title: PRP", "title: Let op: PRP"],
    ["- plots slechter", "- Let op: plots slechter"],
  ])("is not used when %j has become %j", (from, to) => {
    expect(toForm(text.replace(from, to), schema)).toBeUndefined();
  });
});

describe("a save", () => {
  const reasons = (changes, file, from, to) => {
    const sources = sourcesOf(contentWith(...changes));
    const found = objections(sources, file, sources.get(file).replace(from, to));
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

  test("brings up a warning only when it is new", () => {
    expect(reasons(live, "pages/home.yaml", "headline: ", "headline: Gratis ")).toContain("reclame");
    const warned = { "pages/home.yaml": { headline: "Gratis" } };
    expect(reasons([warned], "pages/home.yaml", "eyebrow: ", "eyebrow: Uw ")).toBe("");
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
