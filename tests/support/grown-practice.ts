import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { parse } from "yaml";
import { contentWith, live, sample } from "./content.ts";

const treatment = (slug) =>
  parse(readFileSync(join(sample, `treatments/${slug}.yaml`), "utf8"), { schema: "failsafe" });

/** A day in Belgium, counted from today. */
export const day = (offset) =>
  new Date(Date.now() + offset * 86_400_000).toLocaleDateString("sv", { timeZone: "Europe/Brussels" });

const fictionalTreatment = (title, image, order, zones) => ({
  ...treatment("skin-booster"),
  title,
  summary: `Verzonnen testtekst over ${title.toLowerCase()}, in één zin voor op de kaart.`,
  image,
  duration: "ongeveer 4 weken",
  zones,
  order,
  reviewed: "ja",
});

const topics = [
  "Zonbescherming",
  "Een droge huid in de winter",
  "Stoppen met roken",
  "Water drinken",
  "Wandelen na het werk",
  "Stress en uw huid",
  "Wat vraagt u tijdens een kennismaking?",
];
const scenes = ["voeding", "slaap", "beweging", "gesprek", "vaas", "neutraal"];

function article(index) {
  const topic = topics[index % topics.length];
  const text = `Dit is een verzonnen testartikel. Het staat hier om te tonen hoe een langere tekst leest, met een **vet woord** en een [link naar de nazorg](/consultatieplan#nazorg).

## Een tussenkop

Elke alinea is kort, en zegt één ding. Vraag bij twijfel raad aan uw huisarts.

- Een eerste punt.
- Een tweede punt, dat wat langer is dan het eerste.`;
  return {
    title: index < topics.length ? topic : `${topic} (deel ${Math.floor(index / topics.length) + 1})`,
    summary: `Verzonnen samenvatting van testartikel ${index + 1}, in één gewone zin.`,
    date: new Date(Date.UTC(2026, 11, 15) - index * 35 * 86_400_000).toISOString().slice(0, 10),
    text,
    tips: index % 3 ? [] : [{ title: "Begin klein", text: "Een verzonnen tip onder de tekst." }],
    image: scenes[index % scenes.length],
    photo: index === 1 ? "artikel.jpg" : "",
    reviewed: "ja",
  };
}

/** The changes that add `count` dated articles. */
export const articles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`articles/test-${index + 1}.yaml`, article(index)]));

export const twoYearsOn = () => ({
  "practice.yaml": {
    urgentPhone: "0470 12 34 56",
    logo: "logo.svg",
    "doctor.portrait": "tess.jpg",
    colleagues: [
      {
        name: "Dr. Çağrı Proefpersoon",
        title: "dermatoloog",
        titleCountry: "België",
        riziv: "1-99999-73-004",
        council: "Provinciale raad van Antwerpen",
        portrait: "collega.jpg",
        trainings: [{ title: "Proefopleiding dermatologie", institution: "Testinstituut", year: "2019" }],
      },
    ],
    links: [{ title: "Instagram", url: "https://instagram.test/testpraktijk" }],
  },
  "pages/home.yaml": { heroPhoto: "held.jpg" },
  "pages/contact.yaml": {
    photos: ["De ingang aan de straat", "De wachtzaal", "De behandelkamer"].map((description, index) => ({
      photo: `praktijk-${index + 1}.jpg`,
      description,
    })),
  },
  "closures.yaml": {
    closures: [{ from: day(10), until: day(16), cover: "Dr. Vera Vervanger neemt over: 09 234 56 78." }],
    announcements: [{ title: "Werken in de Teststraat", from: day(-1), until: day(20), text: "Neem de zijingang." }],
  },
  "treatments/filler.yaml": {
    "zones.0.price": "350 per ml",
    "zones.1.price": "300/ml",
    "zones.3.price": "vanaf 250",
    aftercare: [
      "Druk de eerste dagen niet op de zone.",
      "Sport de eerste 24 uur niet.",
      "Ga een week niet naar de sauna.",
    ],
  },
  "treatments/skin-booster.yaml": { "zones.0.price": "200 per sessie", "zones.1.price": "600 per reeks van 3" },
  "treatments/peeling.yaml": fictionalTreatment("Peeling", "peeling", "5", [
    { title: "Gezicht", price: "120", image: "gezicht" },
    { title: "Rug", price: "vanaf 180", image: "rug" },
    { title: "Handen", price: "90", image: "handen" },
  ]),
  "treatments/needling.yaml": fictionalTreatment("Microneedling", "needling", "6", [
    { title: "Buik", price: "150 per sessie", image: "buik" },
    { title: "Littekens" },
  ]),
  "treatments/licht.yaml": { title: "Lichttherapie", image: "licht", published: "nee" },
  ...articles(21),
  "extra/annuleren.yaml": {
    title: "Een afspraak annuleren",
    text: "Dit zijn verzonnen voorwaarden.\n\n## Op tijd verwittigen\n\nBel {telefoon} als u niet kunt komen.\n\n- Een eerste regel.\n- Een tweede regel.",
    reviewed: "ja",
  },
  "redirects.yaml": {
    redirects: [
      { from: "https://www.oude-site.test/prijzen/", to: "/behandelingen" },
      { from: "/over-ons.php", to: "/visie" },
      { from: "/nazorg/privé advies (2019)", to: "/consultatieplan#nazorg" },
      { from: "/behandeling/lippen", to: "/behandeling/filler" },
    ],
  },
});

const logo = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><circle cx="24" cy="24" r="22" fill="#47604f"/><path d="M13 16h22M24 16v20" stroke="#fff" stroke-width="4"/></svg>`;

/** Flat shapes stand in for photos: a figure in a portrait, a doorway in a landscape. */
function photo(width, height, hue) {
  const subject =
    width < height
      ? '<circle cx="50" cy="40" r="17"/><ellipse cx="50" cy="100" rx="38" ry="36"/>'
      : '<path d="M8 100V30h22v70zM60 28h34v34H60z"/>';
  const svg = `<svg width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="none"><path d="M0 0h100v100H0" fill="hsl(${hue},22%,80%)"/><g fill="hsl(${hue},20%,45%)">${subject}</g></svg>`;
  return sharp(Buffer.from(svg)).jpeg();
}

/** A plainly fictional practice that uses every optional key: two doctors, six treatments and a draft, 24 articles. */
export async function grownPractice(...changeSets) {
  const folder = contentWith(...live, twoYearsOn(), ...changeSets);
  const images = join(folder, "images");
  mkdirSync(images, { recursive: true });
  writeFileSync(join(images, "logo.svg"), logo);
  for (const [index, name] of [
    "tess",
    "collega",
    "held",
    "artikel",
    "praktijk-1",
    "praktijk-2",
    "praktijk-3",
  ].entries()) {
    const [width, height] = name.startsWith("praktijk") ? [1500, 1000] : [1000, 1250];
    await photo(width, height, index * 50).toFile(join(images, `${name}.jpg`));
  }
  return folder;
}
