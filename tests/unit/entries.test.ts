import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSite } from "../../src/content/read-site.ts";
import { renderMarkdown } from "../../src/content/text/markdown.ts";
import { generate } from "../../src/generator/generate.ts";
import { contentWith, live, sample, treatmentSlugs } from "../support/content.ts";
import { readLive } from "../support/reading.ts";

const copyOf =
  (file, from = "", to = "") =>
  () =>
    readFileSync(join(sample, file), "utf8").replace("reviewed: nee", "reviewed: ja").replace(from, to);
const article = (title, more) => ({ title, summary: "Kort.", text: "Tekst.", reviewed: "ja", ...more });
const slugs = (entries) => entries.map(({ slug }) => slug);
const dropPrp = { "treatments/prp.yaml": { published: "nee" } };

test("treatments follow their order, and then their file name", async () => {
  const { site } = await readLive({
    "treatments/prp.yaml": { order: "1,5" },
    "treatments/a.yaml": copyOf("treatments/prp.yaml", /title: PRP(.*)order: 4/s, "title: Peeling$1"),
  });
  expect(slugs(site.treatments)).toEqual(["spierontspanner", "prp", "filler", "skin-booster", "a"]);
});

test("the newest article comes first, and undated ones follow by their order", async () => {
  const { site } = await readLive({
    "articles/oud.yaml": article("Oud", { date: "31/12/2025" }),
    "articles/10-tips.yaml": article("Nieuw", { date: "2026-01-02", order: "9" }),
  });
  expect(slugs(site.articles)).toEqual(["10-tips", "oud", "gezonde-voeding", "voldoende-slaap", "voldoende-beweging"]);
});

test.each([
  ["treatments/filler-laptop.yaml", copyOf("treatments/filler.yaml"), /^error.*ook de titel "Filler"/],
  ["articles/slaap-laptop.yaml", copyOf("articles/voldoende-slaap.yaml"), /^error.*ook de titel/],
  ["articles/slaap-2026.yaml", article("Voldoende slaap", { date: "01/01/2026" }), /^warning.*ook de titel/],
  ["articles/leeg.yaml", article("Leeg", { text: "" }), /^error.*artikel is leeg/],
  ["articles/nieuw.yaml", article("Nieuw", { reviewed: "" }), /^launch.*niet nagelezen/],
  ["articles/menu.yaml", article("Menu"), /^error.*al in gebruik/],
  ...["contact", "artikel", "assets", "afspraak", "404", "index"].map((slug) => [
    `extra/${slug}.yaml`,
    { title: "Extra", text: "Tekst.", reviewed: "ja" },
    /^error.*al in gebruik/,
  ]),
])("%s is noticed", async (file, contents, message) => {
  expect((await readLive({ [file]: contents })).found).toEqual([expect.stringMatching(message)]);
});

describe("a draft", () => {
  test("may be incomplete, broken or a copy, and is nowhere in the output", async () => {
    const drafts = {
      "treatments/geheim.yaml": { title: "Geheim botox", published: "Nee", zones: [{ price: "veel" }] },
      "treatments/geheim-kopie.yaml": copyOf("treatments/filler.yaml", "order: 2", "published: false"),
      "articles/geheim.yaml": () => "title: Geheim: stuk\npublished: nee\n",
      "articles/geheim-foto.yaml": { title: "Geheim", photo: "weg.jpg", published: "nee" },
      "extra/geheim.yaml": { published: "nee" },
    };
    const { files, problems } = await generate(contentWith(...live, drafts));
    expect(problems).toEqual([]);
    expect([...files].filter(([file, contents]) => /\bgeheim/i.test(`${file} ${contents}`))).toEqual([]);
  });

  test.each(treatmentSlugs)("of %s leaves no list that names it", async (slug) => {
    const { site, problems } = await readLive({ [`treatments/${slug}.yaml`]: { published: "nee" } });
    const name = new RegExp(slug.replace("-", " "), "i");
    expect(site.treatmentsPage.description).not.toMatch(name);
    const repeats = renderMarkdown(site.faq.questions[6].text, site);
    expect([repeats.match(/<li>/g).length, name.test(repeats)]).toEqual([3, false]);
    // The check after 14 days is a fact of the specification, which only the doctor can rewrite.
    expect(problems.map(({ file }) => file)).toEqual(
      slug === "spierontspanner" ? ["pages/consultation.yaml", "pages/faq.yaml"] : [],
    );
  });

  test("is no link, still fills its placeholders, and is named wherever a text mentions it", async () => {
    const text = "[Een](/behandeling/prp) [twee](/behandelingen#prp_zones) {herhaling-prp}";
    const { site, found } = await readLive(dropPrp, {
      "pages/faq.yaml": { "contactNote.text": text },
      "pages/home.yaml": { intro: "Ook prp-kuren." },
      "treatments/filler.yaml": { "sections.goal": "Of [dit](#prp)." },
    });
    expect(renderMarkdown(site.faq.contactNote.text, site)).toBe("<p>Een twee jaarlijks, na een eerste reeks</p>");
    expect(renderMarkdown(site.treatments[1].sections.goal, site)).toBe("<p>Of dit.</p>");
    expect(found).toEqual(
      [
        /home.*noemt "PRP"/,
        /faq.*\{herhaling-prp\}/,
        /faq.*gewone tekst/,
        /faq.*gewone tekst/,
        /filler.*gewone tekst/,
      ].map((message) => expect.stringMatching(new RegExp(`^warning.*${message.source}`))),
    );
  });

  test("shows in a preview as it would look, with its mistakes", async () => {
    const preview = "treatments/nieuw.yaml";
    const { sources } = await readLive({
      [preview]: { title: "Nieuw", published: "nee", zones: [{ title: "Kin", price: "veel" }] },
    });
    const { site, problems } = readSite(sources, { preview });
    expect(site.treatments.at(-1)).toMatchObject({
      title: "Nieuw",
      summary: "",
      zones: [{ title: "Kin", image: "neutraal" }],
    });
    expect(problems).toContainEqual(expect.objectContaining({ file: preview, label: "Zone ‘Kin’, Richtprijs" }));
  });
});

test("a copied treatment shows its own facts, and using another's gets a warning", async () => {
  const peel = "treatments/peeling.yaml";
  const { site, found } = await readLive(
    { [peel]: copyOf("treatments/filler.yaml") },
    {
      [peel]: {
        title: "Peeling",
        order: "9",
        duration: "4 weken",
        summary: "Voor {duur}.",
        "sections.goal": "{duur-filler}",
      },
    },
  );
  const { summary, sections } = site.treatments.at(-1);
  expect([summary, renderMarkdown(sections.duration, site)]).toEqual([
    "Voor 4 weken.",
    expect.stringContaining("4 weken"),
  ]);
  expect(found).toEqual([expect.stringMatching(/^warning.*gegeven van "Filler".*\{duur\}/)]);
  expect((await readLive({ "pages/faq.yaml": { intro: "{duur}" } })).found).toEqual([
    expect.stringMatching(/^error.*\{duur\} bestaat niet/),
  ]);
});
