import fc from "fast-check";
import { expect, test } from "vitest";
import { withAnchors } from "../../src/content/text/anchors.ts";
import { markupOf, renderMarkdown } from "../../src/content/text/markdown.ts";

const facts = {
  telefoon: { text: "012", href: "tel:012" },
  praktijk: { text: "*<b>*" },
  "duur-pigmentbehandelingslaser": { text: "4 weken" },
};
const render = (source) => renderMarkdown(source, { facts, base: "/map", draftLinks: new Set(["/ontwerp"]) });

test("links to the site's pages get its subfolder", () => {
  expect(render("[a](/faq#x) [b](#x) [c](https://elders.test/)")).toBe(
    '<p><a href="/map/faq#x">a</a> <a href="#x">b</a> <a href="https://elders.test/">c</a></p>',
  );
});

test("a fact stays text, and the phone number is a link unless it is in one", () => {
  expect(render("{praktijk} {telefoon} [bel {telefoon}](/contact)")).toBe(
    '<p>*&lt;b&gt;* <a href="tel:012">012</a> <a href="/map/contact">bel 012</a></p>',
  );
});

test("a browser's translator leaves a name alone", () => {
  const surroundings = { facts: { arts: { text: "Dr. Vos", isName: true } }, base: "", draftLinks: new Set() };
  expect(renderMarkdown("{arts}", surroundings)).toBe('<p><span translate="no">Dr. Vos</span></p>');
});

test("a typed phone number can be tapped, a date cannot", () => {
  expect(render("Bel 0470/12.34.56 vanaf 02/01/2027.")).toBe(
    '<p>Bel <a href="tel:+32470123456">0470/12.34.56</a> vanaf 02/01/2027.</p>',
  );
});

test("plus and times signs stay as typed", () => {
  expect(render("2*50 of 3*40 euro\n+ 21% btw")).toBe("<p>2*50 of 3*40 euro<br>+ 21% btw</p>");
});

test.each(["•\t", "• ", "·\t", "\uf0b7\t", "\uf0a7\t", "▪ ", "– ", "o\t", "\t•\t", "➢\t"])(
  "lines that start with %j are a list",
  (bullet) => {
    expect(render(`Breng mee:\n${bullet}een lijst\n${bullet}uw kaart\nTot dan.`)).toBe(
      "<p>Breng mee:</p><ul><li>een lijst</li><li>uw kaart</li></ul><p>Tot dan.</p>",
    );
  },
);

test.each([
  ["•\teen\no\ttwee\n•\tdrie", "<ul><li>een<ul><li>twee</li></ul></li><li>drie</li></ul>"],
  ["ma 9-12\ndi 9-12\u2028wo 9-12", "<p>ma 9-12<br>di 9-12<br>wo 9-12</p>"],
  ["2016. Een\n\n2019. Twee\n2023) Drie", "<p>2016. Een</p><p>2019. Twee<br>2023) Drie</p>"],
  ["- 2016. Een", "<ul><li>2016. Een</li></ul>"],
  ["1. a\n2. b\n7. c", '<ol><li>a</li><li value="2">b</li><li value="7">c</li></ol>'],
  ["**Let op: **niet** en **wel", "<p><strong>Let op:</strong> niet <strong>en</strong> wel</p>"],
  ["[bel](tel:09 234 56 78)", '<p><a href="tel:092345678">bel</a></p>'],
  ["[lees **dit**](/ontwerp)", "<p>lees <strong>dit</strong></p>"],
  ["{duur-pigmentbehandelingslaser}", "<p>4 weken</p>"],
])("%j shows as it was meant", (typed, html) => expect(render(typed)).toBe(html));

test.each([
  "www.gegevensbeschermingsautoriteit.be",
  "https://a.test/behandelingsovereenkomsten",
  "gegevensbeschermingsdienst@a.test",
])("%s gets no soft hyphen", (address) => {
  expect(render(`${address} Gegevensbeschermingsautoriteit.`)).toBe(
    `<p>${address} Gegevens\u00adbeschermings\u00adautoriteit.</p>`,
  );
});

test.each([
  ["Raadpleging (14.00-18.30)", []],
  ["Open 09.00-12.30, 08.30 - 12.00 en 04.30-09.15", []],
  ["Op 03/04/2027 9 uur, of 02.03.2027", []],
  ["Nummer 0470.123.456, BE 0470 123 456, BE68 0470 1234 5678", []],
  ["09 234 56 78, 1733", ["09 234 56 78"]],
  ["09 234 56 78; 112 of 09 234 56 79 #2", ["09 234 56 78", "09 234 56 79"]],
  ["Dr. Vos (09 234 56 78) of (09) 234 56 79", ["09 234 56 78", "(09) 234 56 79"]],
  ["09 234 56 78 (9-12 uur)", ["09 234 56 78"]],
  ["09 234 56 78 - 0470 12 34 56", ["09 234 56 78", "0470 12 34 56"]],
  ["09 234 56 78 / 0470/12.34.56", ["09 234 56 78", "0470/12.34.56"]],
  [
    "tel.09.234.56.78. Of +32 (0)9 234 56 78, +31 20 123 4567",
    ["09.234.56.78", "+32 (0)9 234 56 78", "+31 20 123 4567"],
  ],
])("in %j only a plain phone number dials", (typed, numbers) => {
  const html = render(typed).replaceAll("\u00a0", " ");
  expect([...html.matchAll(/<a href="tel:\+\d+">(.*?)<\/a>/g)].map(([, number]) => number)).toEqual(numbers);
  expect(html.replace(/<.*?>/g, "")).toBe(typed);
});

test.each(["**Let op:**niet", "een **half vet", "[bel] (tel:112)", "[uren](/onze uren)"])(
  "the marks in %j are reported",
  (typed) => {
    expect(markupOf(typed).strayMarks).toHaveLength(1);
  },
);

test("no typed letter or digit is lost or changed", () => {
  const pieces = ["a", "é", "0470", "12", "2016.", " ", ",", "\n", "\n\n", "•\t", "- ", "**", "(", ")", "+"];
  const letters = (text) => text.replace(/[^\p{L}\d]/gu, "");
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: "max" }), (parts) => {
      const typed = parts.join("");
      // A list's own numbers are drawn by the browser.
      fc.pre(!render(typed).includes("<ol"));
      expect(letters(render(typed).replace(/<.*?>/g, ""))).toBe(letters(typed));
    }),
    { seed: 2027, numRuns: 1000 },
  );
});

test("no text brings in markup or a script link", () => {
  const pieces =
    `<script> <img onerror=1> [ ]( ) ! < > " ' javascript: JaVa data: &#106; // \\ * ** • 2016. tel: # \n {praktijk} x`.split(
      " ",
    );
  const allowed =
    /<\/?(?:p|ul|ol|li|h3|em|strong|br|a)>|<(?:ol start|li value)="\d+">|<a href="(?:#|\/map\/|tel:|https?:|mailto:)[^"<>]*">/g;
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces, " "), { maxLength: 30, size: "max" }), (parts) => {
      expect(render(parts.join("")).replace(allowed, "")).not.toMatch(/[<>]/);
    }),
    { seed: 2027, numRuns: 2000, examples: [[["[x](javascript:alert(1))"]], [["<javascript:alert(1)>"]]] },
  );
});

test("anchors are plain and unique, whatever the titles", () => {
  expect(withAnchors([{ title: "Foto’s in België?" }])[0].id).toBe("fotos-in-belgie");
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.string(), fc.constantFrom("a", "A", "a 2", "menu"))), (titles) => {
      const ids = withAnchors(titles.map((title) => ({ title }))).map(({ id }) => id);
      expect(new Set([...ids, "menu"]).size).toBe(titles.length + 1);
      for (const id of ids) expect(id).toMatch(/^[a-z0-9-]+$/);
    }),
    { seed: 2027 },
  );
});
