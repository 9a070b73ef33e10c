import { expect, test } from "vitest";
import { day } from "../support/grown-practice.ts";
import { readLive } from "../support/reading.ts";

const [home, contact, filler] = ["pages/home.yaml", "pages/contact.yaml", "treatments/filler.yaml"];

test.each([
  [contact, "access", "Naast Bodysport, zonder frivoliteiten."],
  [contact, "parking", "Een voorbeeld is parking Zuid."],
  [contact, "parking", "Voorbeeld: parking Zuid. Andere voorbeelden zijn er niet."],
  [contact, "parking", "Gratis"],
  [home, "doctor.title", "Wat doet een esthetisch arts?"],
  [filler, "summary", "Een reactie, een injectie, een verkorting of een interactie."],
  [filler, "sections.costs", "Ongeveer 99 euro."],
])("in %s, %s may be %j", async (file, key, value) => {
  expect((await readLive({ [file]: { [key]: value } })).found).toEqual([]);
});

test("every listed brand is refused", async () => {
  const brands =
    "Voluma Volbella Volite Skinvive Teoxane Ellansé Saypha Revolax Botulax Daxxify Sunekos Jalupro Botoks Dysport-behandeling".split(
      " ",
    );
  const { found } = await readLive({ "pages/consultation.yaml": { aftercare: brands } });
  expect(found).toEqual(brands.map(() => expect.stringMatching(/^error.*merknaam/)));
});

test.each([
  [filler, "summary", "Nu 99 euro, zomeractie", [/Een prijs/, /"zomeractie" klinkt als reclame/]],
  ["articles/voldoende-slaap.yaml", "title", "Slapen voor € 5", [/Een prijs/]],
  [contact, "parking", "Hier leest u waar u uw auto of fiets kwijt kunt.", [/zin uit het voorbeeld/]],
  ["pages/faq.yaml", "intro", "Mail naar info@praktijk.example.", [/voorbeeldadres/]],
  ["pages/faq.yaml", "contactNote.text", "[Boek](https://agenda.example/x)", [/voorbeeldadres/]],
  ["pages/faq.yaml", "contactNote.text", "**Let op:**niet", [/komen zo op de site/]],
  [
    "pages/faq.yaml",
    "contactNote.text",
    "[a](/consultatieplan#nazorgg) [b](/consultatieplan#nazorg) [c](#elders) [d](#doet-een-behandeling-pijn)",
    [/#nazorgg/, /#elders/],
  ],
  [filler, "zones.0", { title: "Lippen", price: "350", text: "Prijs per ml." }, [/prijs per zone/]],
])("in %s, %s: %j gets a warning", async (file, key, value, messages) => {
  const { problems } = await readLive({ [file]: { [key]: value } });
  expect(problems).toMatchObject(
    messages.map((message) => ({ severity: "warning", message: expect.stringMatching(message) })),
  );
});

test("invisible marks change no value", async () => {
  const marked = {
    phone: "\u202d012 34 56 78\u202c",
    email: "onthaal@test\u00adpraktijk.test\u200b",
    status: "\u200elive",
    "address.city": "\ufeffGe\u200dnt",
  };
  const [{ site, found }, clean] = [await readLive({ "practice.yaml": marked }), await readLive()];
  expect([found, site.practice]).toEqual([[], clean.site.practice]);
});

test.each([
  ["last year's dates", { from: day(-360), until: day(-350) }, [/is voorbij/]],
  ["a year's length", { from: day(-360), until: day(10) }, [/duurt 371 dagen/]],
  ["an announcement of last year", { announceFrom: day(-360) }, [/maanden vooraf/]],
  ["no number", { cover: "Bel uw huisarts." }, [/geen telefoonnummer/]],
  ["only the closed practice's number", { cover: "Bel {telefoon}." }, [/geen telefoonnummer/]],
  ["the doctor on call", { cover: "Bel 1733." }, []],
  ["a linked number", { cover: "Bel [dr. Vos](tel:092345678)." }, []],
])("a closure with %s", async (_name, closure, messages) => {
  const closures = [{ from: day(0), until: day(7), cover: "Bel 09 234 56 78.", ...closure }];
  const { problems } = await readLive({ "closures.yaml": { closures } });
  expect(problems).toMatchObject(
    messages.map((message) => ({ severity: "warning", message: expect.stringMatching(message) })),
  );
});

test("a colleague is under the same checks as the doctor", async () => {
  const colleagues = [{ name: "Dr. Proef", title: "cosmetisch arts", riziv: "1-99999-73-004", titleCountry: "België" }];
  const { problems } = await readLive({ "practice.yaml": { colleagues } });
  expect(problems).toMatchObject([
    { severity: "launch", label: "Collega ‘Dr. Proef’, Officiële beroepstitel" },
    { severity: "launch", path: ["colleagues", 0, "council"] },
  ]);
});

test("a sample asks to confirm its hours and privacy date, and a live site no longer", async () => {
  const { problems } = await readLive({ "practice.yaml": { status: "voorbeeld" } });
  expect(problems.map(({ severity, path }) => `${severity} ${path}`)).toEqual([
    "confirm hours,0,hours",
    "confirm version",
  ]);
});

test("the intake price may be left out, once no text asks for it", async () => {
  const without = { "pages/treatments.yaml": { "intake.price": "", "intake.billing": "" } };
  expect((await readLive(without)).found).toEqual([
    expect.stringMatching(/^error pages\/faq.yaml: \{kennismaking\} kan niet/),
  ]);
  expect((await readLive(without, { "pages/faq.yaml": { "questions.3.text": "Dat hoort u vooraf." } })).found).toEqual(
    [],
  );
});
