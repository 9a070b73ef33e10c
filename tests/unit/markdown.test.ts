import fc from "fast-check";
import { expect, test } from "vitest";
import { withAnchors } from "../../src/content/anchors.ts";
import { renderMarkdown } from "../../src/content/markdown.ts";

const facts = { telefoon: { text: "012", href: "tel:012" }, praktijk: { text: "*<b>*" } };
const render = (source) => renderMarkdown(source, facts, "/map").trim();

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

test("a typed phone number can be tapped, a date cannot", () => {
  expect(render("Bel 0470/12.34.56 vanaf 02/01/2027.")).toBe(
    '<p>Bel <a href="tel:+32470123456">0470/12.34.56</a> vanaf 02/01/2027.</p>',
  );
});

test("plus and times signs stay as typed", () => {
  expect(render("2*50 of 3*40 euro\n+ 21% btw")).toBe("<p>2*50 of 3*40 euro\n+ 21% btw</p>");
});

test("no text brings in markup or a script link", () => {
  const pieces =
    `<script> <img onerror=1> [ ]( ) ! < > " ' javascript: JaVa data: &#106; // \\ * # \n {praktijk} x`.split(" ");
  const allowed =
    /<\/?(?:p|ul|ol|li|h3|em|strong|br|a)>|<ol start="\d+">|<a href="(?:#|\/map\/|tel:|https?:|mailto:)[^"<>]*">/g;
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
