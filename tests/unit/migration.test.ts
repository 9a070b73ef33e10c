import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { loadContent, loadSources } from "../../src/content/disk/load.ts";
import { formatOf } from "../../src/content/migration/format.ts";
import { migrate } from "../../src/content/migration/migrate.ts";
import { readSite } from "../../src/content/read-site.ts";
import { withAnchors } from "../../src/content/text/anchors.ts";
import { generate } from "../../src/generator/generate.ts";
import { articleSlugs, contentWith, formatOne, treatmentSlugs } from "../support/content.ts";

const blog = "pages/blog.yaml";
const { sources: released } = await loadSources(formatOne);
const edited = (file, edit) => new Map(released).set(file, edit(released.get(file)));
const migrated = (sources) => new Map([...sources, ...migrate(sources).changes]);
const errorsIn = (sources) => readSite(sources).problems.filter(({ severity }) => severity === "error");
const values = (text) => parse(text, { schema: "failsafe" });

test("the format 1 fixture is as it was released", () => {
  const bytes = JSON.stringify([...released]).replaceAll("\\r\\n", "\\n");
  expect(createHash("sha256").update(bytes).digest("hex").slice(0, 16)).toBe("60931ebca49fcea0");
});

test("a format 1 folder builds whole, with no step taken and no warning", async () => {
  const { files, problems } = await generate(formatOne);
  expect(problems.filter(({ severity }) => severity === "warning")).toEqual([]);
  for (const [index, { title, summary, tips }] of values(released.get(blog)).articles.entries()) {
    const page = files.get(`artikel/${articleSlugs[index]}.html`);
    for (const text of [title, summary, ...tips.map((tip) => tip.title)]) expect(page).toContain(text);
    expect(files.get("blog.html")).toContain(`id="${articleSlugs[index]}"`);
  }
  expect((await loadContent(formatOne)).site.treatments.map(({ slug }) => slug)).toEqual(treatmentSlugs);
});

test("each article keeps its values and its place, inherits the review, and gets no date", () => {
  const sources = edited(blog, (text) => text.replace("reviewed: nee", "reviewed: ja"));
  const after = migrated(sources);
  const { articles, ...rest } = values(sources.get(blog));
  expect(articleSlugs.map((slug) => values(after.get(`articles/${slug}.yaml`)))).toEqual(
    articles.map((article, index) => ({ ...article, order: `${index + 1}`, reviewed: "ja" })),
  );
  expect([values(after.get(blog)), formatOf(after), migrate(after).changes.size]).toEqual([rest, 2, 0]);
  expect(readSite(after).site).toEqual(readSite(sources).site);
});

test("every comment survives", () => {
  const sources = edited(blog, (text) =>
    `# c1\n${text}# c9\n`
      .replace("articles:", "# c2\narticles: # c3\n  # c4")
      .replace("image: slaap", "image: slaap # c5\n    # c6")
      .replace("  - title: Voldoende beweging", "  # c7\n  - title: Voldoende beweging")
      .replace("note:", "  # c8\nnote:"),
  );
  const after = migrated(sources);
  expect(
    [...after.values()]
      .join("")
      .match(/(?<=# )c\d/g)
      .sort()
      .join(""),
  ).toBe("c1c2c3c4c5c6c7c8c9");
  expect(after.get("articles/voldoende-beweging.yaml")).toContain("# c7");
  expect(errorsIn(after)).toEqual([]);
});

test("the slug is the released anchor, whatever the titles", () => {
  const titles = fc.array(fc.constantFrom("10 tips", "Menu", "Slaap", "slaap!", "Café", "…", "Van {arts}"), {
    minLength: 1,
    maxLength: 6,
  });
  const { articles, ...rest } = values(released.get(blog));
  fc.assert(
    fc.property(titles, (typed) => {
      const sources = edited(blog, () =>
        stringify({ ...rest, articles: typed.map((title) => ({ ...articles[0], title })) }),
      );
      const anchors = withAnchors(typed.map((title) => ({ title: title.replace("{arts}", "Dr. A. Voorbeeld") })));
      expect(readSite(sources).site.articles).toMatchObject(
        anchors.map(({ id, title }) => ({ slug: id, title, tips: articles[0].tips })),
      );
    }),
    { seed: 2027, numRuns: 40 },
  );
});

test("a link between articles still leads to the other one", () => {
  const { site, problems } = readSite(
    edited(blog, (text) => text.replace("/consultatieplan#nazorg", "#voldoende-slaap")),
  );
  expect(site.articles[2].tips[4].text).toContain("(/blog#voldoende-slaap)");
  expect(problems.filter(({ severity }) => severity === "warning")).toEqual([]);
});

test("stopped after any file, it gives the same site and can be finished", () => {
  const changes = [...migrate(released).changes];
  for (const written of changes.keys()) {
    const partial = new Map([...released, ...changes.slice(0, written)]);
    expect(readSite(partial).site.articles).toEqual(readSite(released).site.articles);
    expect(migrated(partial)).toEqual(migrated(released));
  }
});

test.each([
  ["CRLF and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["an explicit format 1", (text) => text.replace("status:", "format: 1\nstatus:")],
  ["no last newline", (text) => text.trimEnd()],
  ["an end marker", (text) => `---\n${text}...\n`],
  ["JSON", (text) => JSON.stringify(values(text))],
  ["indented as a whole", (text) => text.replace(/^(?=.)/gm, "  ")],
])("files saved with %s migrate to the same site", (_name, save) => {
  const after = migrated(new Map([...released].map(([file, text]) => [file, save(text)])));
  expect([formatOf(after), readSite(after).site]).toEqual([2, readSite(migrated(released)).site]);
});

test("what would be lost stops it, and a mistake is named where it stands today", () => {
  const trapped = edited(blog, (text) => text.replace("Drink vooral water", "Tip #1"));
  expect(migrate(trapped).changes.size).toBe(0);
  expect(errorsIn(trapped)).toMatchObject([{ file: blog, line: 8, message: expect.stringMatching(/zou wegvallen/) }]);
  expect(errorsIn(edited(blog, (text) => text.replace("image: slaap", "image: maan")))).toMatchObject([
    { file: blog, line: 20, field: "Tekening (articles 2 > image)" },
  ]);
  const taken = new Map(released).set(
    "articles/voldoende-slaap.yaml",
    "title: Van mij\nsummary: Kort.\ntext: Tekst.\n",
  );
  expect([migrate(taken).changes.size, errorsIn(taken)]).toMatchObject([
    0,
    [{ message: expect.stringMatching(/staat ook in/) }],
  ]);
});

test("the blog's review is asked for once", async () => {
  const { problems } = await loadContent(formatOne);
  expect(problems.filter(({ file }) => /blog|articles/.test(file))).toMatchObject([
    { file: blog, line: 48, severity: "launch" },
  ]);
});

test("a newer format gets one clear refusal", async () => {
  const { site, problems } = await loadContent(contentWith({ "practice.yaml": { format: "3", nieuw: "veld" } }));
  expect([site, problems]).toMatchObject([
    undefined,
    [{ severity: "error", message: expect.stringMatching(/nieuwere versie.*formaat 3/) }],
  ]);
});
