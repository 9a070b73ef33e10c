import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { CareSheet } from "../../src/components/CareSheet.tsx";
import { DoctorOnCall } from "../../src/components/DoctorOnCall.tsx";
import { SiteContext } from "../../src/components/site-context.ts";
import { UrgentPanel } from "../../src/components/UrgentPanel.tsx";
import { withoutOwnNumbers } from "../../src/components/urgent-wording.ts";
import { loadContent } from "../../src/content/disk/load.ts";
import { contentWith, formatOne, live } from "../support/content.ts";

const { site } = await loadContent(contentWith(...live, { "practice.yaml": { urgentPhone: "0470 12 34 56" } }));

const render = (component, props, changes) =>
  renderToStaticMarkup(
    createElement(SiteContext, { value: { ...site, now: 0, ...changes } }, createElement(component, props)),
  );
const closedWith = (cover) => ({ closures: { closures: [{ from: "2071-01-01", until: "2071-01-04", cover }] } });
const advising = (immediately) => ({ consultation: { ...site.consultation, advice: { immediately } } });

describe.each([
  ["the card for calling at once", (changes) => render(DoctorOnCall, { level: "immediately" }, changes)],
  ["the short panel", (changes) => render(UrgentPanel, {}, changes)],
])("%s", (_name, html) => {
  test.each([
    "Bel 1733.",
    "Bel [1733](tel:1733).",
    "Bel de [wachtdienst](tel:1733).",
    "Bel de [wachtdienst](tel:+321733).",
    "Bel <tel:1733> of [112](tel:112).",
  ])("gives the emergency department in place of the cover %s", (cover) => {
    expect(html(closedWith(cover))).toContain("Ga met deze klachten meteen naar de spoeddienst.");
    expect(html(closedWith(cover))).not.toMatch(/1733|wachtdienst/);
  });

  test.each(["1733", "[1733](tel:1733)", '[de wachtdienst](<tel:1733> "bel")', "[de wachtdienst](tel:17 33)"])(
    "keeps a colleague's number, and warns off %s beside it",
    (other) => {
      const shown = html(closedWith(`Dr. Vera: 09 234 56 78, of ${other}.`));
      expect(shown).toContain('href="tel:+3292345678"');
      expect(shown).toContain("Bel voor deze klachten niet naar 1733.");
      expect(shown).not.toMatch(/href="tel:17/);
    },
  );

  test("does not take a number that ends in 1733 for that service", () => {
    expect(html(closedWith("Dr. Vera: 0470 12 1733."))).not.toMatch(/niet naar 1733|Ga met deze klachten/);
  });

  test("shows a cover without a number, with the emergency department", () => {
    expect(html(closedWith("Bel uw huisarts."))).toMatch(/Bel uw huisarts.*Ga met deze klachten meteen/);
  });

  test.each(["Spreek een bericht in.", "Bel {spoednummer}.", "Bel [1733](tel:1733).", "Ga naar de spoeddienst."])(
    "names the emergency department once, and dials no 1733, with the advice %s",
    (advice) => {
      const [whenOpen] = html(advising(advice)).split("on-call__closed");
      expect(whenOpen.match(/spoeddienst/g)).toHaveLength(1);
      expect(whenOpen).not.toContain("tel:1733");
    },
  );
});

test("the card for the same day does dial a cover's 1733, and shows the number behind a link", () => {
  expect(render(DoctorOnCall, { level: "sameDay" }, closedWith("Bel [de wacht](tel:1733)."))).toContain(
    '<a href="tel:1733">de wacht\u00a0(1733)</a>',
  );
});

test.each(["{telefoon}", "{spoednummer}", "012/34.56.78", "+32 470 12 34 56", "[ons](tel:+3212345678)"])(
  "during a closure a text no longer gives %s",
  (own) => {
    expect(withoutOwnNumbers(`Bel ${own}, of 09 234 56 78.`, site.facts)).toBe(
      "Bel het nummer van de vervanger, of 09 234 56 78.",
    );
  },
);

test("the short panel names the signs of a stroke once, with a format 1 summary too", async () => {
  for (const { consultation } of [site, (await loadContent(formatOne)).site]) {
    expect(
      render(UrgentPanel, {}, { consultation }).match(/een scheve mond, verwardheid of krachtverlies/g),
    ).toHaveLength(1);
  }
});

test("a sheet with only 112 signs still gives the doctor's number and the cover", () => {
  const signs = { emergency: ["ademnood"], immediately: [], sameDay: [] };
  expect(render(CareSheet, { title: "Test", signs }, closedWith("Dr. Vera"))).toMatch(/Dr\. Vera.*tel:\+32470123456/);
});
