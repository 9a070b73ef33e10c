import { sceneDrawings } from "../drawings.ts";
import { choice, group, list, optional, required } from "../fields.ts";
import { OwnerError } from "../problems.ts";
import { readDate } from "../values/date.ts";
import { doubtPrice, readPrice } from "../values/price.ts";
import { description, intro, photo, reviewed, sample, titledText, warningSigns } from "./shared.ts";

export const home = group("Home", {
  eyebrow: required("line", "Regel boven de kop"),
  headline: required("line", "Kop"),
  intro: intro(),
  doctor: titledText("Over de arts"),
  treatments: titledText("Over de behandelingen"),
  consultation: titledText("Over de consultatie"),
  blog: titledText("Over de blog"),
  description: description(),
});

const training = group("Opleiding", {
  title: required("line", "Naam van de opleiding", { sample }),
  institution: optional("line", "Instelling", { sample }),
  year: optional("fact", "Jaar", { sample: /xx/i }),
});

export const vision = group("Visie", {
  intro: intro(),
  text: required("markdown", "Visie"),
  principles: list("Uitgangspunten", titledText("Uitgangspunt"), { optional: true }),
  trainings: list("Opleidingen", training),
  memberships: list("Lidmaatschappen", required("line", "Vereniging", { sample }), { optional: true }),
  description: description(),
  reviewed: reviewed(),
});

export const consultation = group("Consultatieplan", {
  intro: intro(),
  steps: list("Stappen", titledText("Stap")),
  aftercareIntro: required("text", "Inleiding van de nazorg"),
  aftercare: list("Nazorg", required("line", "Regel"), { hint: "Herhaal 'geen' of 'niet' in elke regel." }),
  normal: required("markdown", "Wat is normaal na een behandeling?"),
  warningSigns: warningSigns(),
  advice: group(
    "Advies onder de alarmsignalen",
    {
      emergency: required("markdown", "Bij 112"),
      immediately: required("markdown", "Bij meteen bellen"),
      sameDay: required("markdown", "Bij dezelfde dag bellen"),
    },
    { hint: "Staat ook bij elke behandeling." },
  ),
  urgentSummary: required("markdown", "Dringende hulp in het kort", { hint: "Staat op de FAQ en bij Contact." }),
  description: description(),
  reviewed: reviewed(),
});

function readIntakePrice(typed: string) {
  const price = readPrice(typed);
  if (!price) throw new OwnerError("De kennismaking heeft een bedrag nodig, zoals 50.");
  return price;
}

export const treatmentsPage = group("Behandelingen en kennismaking", {
  intro: intro(),
  intake: group("Kennismaking", {
    price: required("value", "Prijs van de kennismaking", { read: readIntakePrice, doubt: doubtPrice }),
    text: required("markdown", "Tekst"),
    billing: required("line", "Verrekening"),
  }),
  priceNote: required("line", "Vermelding bij de prijzen", {
    hint: "Zeg dat het richtprijzen zijn en of de btw is inbegrepen.",
  }),
  treatmentTime: required("fact", "Duur van een behandeling"),
  description: description(),
  reviewed: reviewed(),
});

const article = group("Onderwerp", {
  title: required("line", "Titel", { hint: "Wijzigt u de titel, dan verandert ook de link." }),
  summary: required("text", "Samenvatting"),
  image: choice("Tekening", sceneDrawings, { fallback: "vaas" }),
  photo: photo("Foto in plaats van de tekening"),
  tips: list("Tips", titledText("Tip")),
});

export const blog = group("Blog", {
  heading: required("line", "Kop"),
  intro: intro(),
  articles: list("Onderwerpen", article),
  note: required("markdown", "Opmerking onderaan"),
  description: description(),
  reviewed: reviewed(),
});

export const faq = group("FAQ", {
  intro: intro(),
  questions: list(
    "Vragen",
    group("Vraag", { title: required("line", "Vraag"), text: required("markdown", "Antwoord") }),
  ),
  contactNote: titledText("Contact"),
  description: description(),
  reviewed: reviewed(),
});

const openingHours = group("Openingsuren", {
  days: required("line", "Dag of dagen", { sample }),
  hours: required("line", "Uren", { sample }),
});

export const contact = group("Contact", {
  intro: intro(),
  hours: list("Openingsuren", openingHours, { optional: true }),
  access: optional("markdown", "Bereikbaarheid", { sample }),
  parking: optional("markdown", "Parkeren", { sample }),
  description: description(),
});

export const privacy = group("Privacy", {
  version: required("value", "Datum van de verklaring", { read: readDate }),
  intro: intro(),
  sections: list("Onderdelen", titledText("Onderdeel")),
  website: group(
    "Deze website",
    {
      version: required("value", "Datum van dit deel", {
        hint: "Bij een nieuwe datum vraagt de site bezoekers opnieuw om toestemming.",
        read: readDate,
      }),
      text: required("markdown", "Tekst"),
    },
    { hint: "De site vult zelf aan welke cookies en diensten ze gebruikt." },
  ),
  description: description(),
  reviewed: reviewed(),
});
