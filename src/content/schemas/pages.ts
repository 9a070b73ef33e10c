import { notSample, notSampleSentence, priceless, toConfirm } from "../checks/field-checks.ts";
import { group, list, optional, required } from "../fields.ts";
import { readDate } from "../values/date.ts";
import { readPrice, usualPrice } from "../values/price.ts";
import {
  aboutPhoto,
  aftercareRules,
  description,
  intro,
  portrait,
  reviewed,
  titledText,
  training,
  warningSigns,
} from "./shared.ts";

export const home = group(
  "Home",
  {
    eyebrow: required("line", "Regel boven de kop"),
    headline: required("line", "Kop"),
    intro: intro(),
    heroPhoto: portrait("Foto in plaats van de tekening"),
    doctor: titledText("Over de arts"),
    treatments: titledText("Over de behandelingen"),
    consultation: titledText("Over de consultatie"),
    blog: titledText("Over de blog"),
    description: description(),
  },
  { checks: [priceless] },
);

export const vision = group("Visie", {
  intro: intro(),
  text: required("markdown", "Visie"),
  principles: list("Uitgangspunten", titledText("Uitgangspunt"), { optional: true }),
  trainings: list("Opleidingen", training),
  memberships: list("Lidmaatschappen", required("line", "Vereniging", { checks: [notSample] }), { optional: true }),
  description: description(),
  reviewed: reviewed(),
});

export const consultation = group("Consultatieplan", {
  intro: intro(),
  steps: list("Stappen", titledText("Stap")),
  aftercareIntro: required("text", "Inleiding van de nazorg"),
  aftercare: aftercareRules({ hint: "Herhaal 'geen' of 'niet' in elke regel." }),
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

export const treatmentsPage = group("Behandelingen en kennismaking", {
  intro: intro(),
  intake: group("Kennismaking", {
    price: optional("value", "Prijs van de kennismaking", {
      hint: "Leeg betekent: de site noemt geen prijs.",
      read: readPrice,
      checks: [usualPrice],
    }),
    text: required("markdown", "Tekst"),
    billing: optional("line", "Verrekening"),
  }),
  priceNote: required("line", "Vermelding bij de prijzen", {
    hint: "Zeg dat het richtprijzen zijn en of de btw is inbegrepen.",
  }),
  treatmentTime: required("fact", "Duur van een behandeling"),
  description: description(),
  reviewed: reviewed(),
});

export const blog = group("Blog", {
  heading: required("line", "Kop"),
  intro: intro(),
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
  days: required("line", "Dag of dagen", { checks: [notSample] }),
  hours: required("line", "Uren", {
    checks: [
      notSample,
      toConfirm(/^9 tot 1[28] uur$/, "Dit zijn de uren van het voorbeeld. Kloppen ze voor uw praktijk?"),
    ],
  }),
});

const practicePhoto = group("Foto", {
  photo: required("photo", "Foto", aboutPhoto("whole")),
  description: required("line", "Wat is er te zien?", {
    hint: "Staat onder de foto, zoals: De ingang, naast de apotheek.",
  }),
});

const directions = { checks: [notSample, notSampleSentence], mayBeFree: true };

export const contact = group("Contact", {
  intro: intro(),
  hours: list("Openingsuren", openingHours, { optional: true }),
  access: optional("markdown", "Bereikbaarheid", directions),
  parking: optional("markdown", "Parkeren", directions),
  photos: list("Foto’s van de praktijk", practicePhoto, { optional: true }),
  description: description(),
});

export const privacy = group("Privacy", {
  version: required("value", "Datum van de verklaring", {
    read: readDate,
    checks: [
      toConfirm(
        /^25\D0?5\D2018$/,
        "Dit is de datum van het voorbeeld. Vul de dag in waarop u de verklaring hebt nagelezen.",
      ),
    ],
  }),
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
