import { legallyRequired, notSample, officialTitle, sampleLike } from "../checks/field-checks.ts";
import { choice, group, list, optional, required } from "../fields.ts";
import { OwnerError } from "../problems.ts";
import { readMap } from "../values/map.ts";
import { readPhone, samplePhone } from "../values/phone.ts";
import { readEnterpriseNumber, readRiziv, sampleNumber } from "../values/registration.ts";
import { readAnalyticsId, readEmail, readSiteUrl, readUrl } from "../values/web.ts";
import { aboutPhoto, portrait, training } from "./shared.ts";

const practitioner = {
  name: required("fact", "Naam van de arts", { checks: [notSample] }),
  title: optional("fact", "Officiële beroepstitel", {
    hint: "Staat op elke pagina. Bijvoorbeeld huisarts; 'esthetisch arts' is geen officiële titel.",
    checks: [legallyRequired, notSample, officialTitle],
  }),
  titleCountry: optional("fact", "Land dat de titel verleende", { checks: [legallyRequired, notSample] }),
  riziv: optional("value", "RIZIV-nummer", { read: readRiziv, checks: [legallyRequired, sampleLike(sampleNumber)] }),
  council: optional("fact", "Provinciale raad van de Orde der artsen", {
    hint: "De raad waar u bent ingeschreven, zoals Provinciale raad van Limburg.",
    checks: [legallyRequired, notSample],
  }),
  convention: optional("fact", "Conventiestatus", {
    hint: "Geconventioneerd, gedeeltelijk geconventioneerd of niet geconventioneerd.",
    checks: [notSample],
  }),
  portrait: portrait("Portret"),
};

const colleague = group("Collega", { ...practitioner, trainings: list("Opleidingen", training, { optional: true }) });

const link = group("Link", {
  title: required("fact", "Naam", { hint: "Zoals Instagram." }),
  url: required("value", "Adres", { read: readUrl, checks: [notSample] }),
});

function readFormat(typed: string) {
  if (!/^[1-9]\d*$/.test(typed))
    throw new OwnerError(`"${typed}" is geen formaat. Het programma vult dit getal zelf in.`);
  return Number(typed);
}

function readPostalCode(typed: string) {
  const code = /^(?:B-?)?(\d{4})$/i.exec(typed)?.[1];
  if (!code) throw new OwnerError(`"${typed}" is geen postcode. Schrijf de vier cijfers.`);
  return code;
}

const address = group("Adres", {
  street: required("fact", "Straat en nummer", { checks: [notSample] }),
  postalCode: required("value", "Postcode", { read: readPostalCode, checks: [sampleLike(/^0+$/)] }),
  city: required("fact", "Gemeente", { checks: [notSample] }),
});

const business = group("Onderneming", {
  number: optional("value", "Ondernemingsnummer", {
    read: readEnterpriseNumber,
    checks: [legallyRequired, sampleLike(sampleNumber)],
  }),
  vatNumber: optional("value", "Btw-nummer", {
    hint: "Verplicht als u btw aanrekent, en dat is zo bij esthetische behandelingen.",
    read: (typed) => `BE ${readEnterpriseNumber(typed)}`,
    checks: [
      sampleLike(sampleNumber),
      (typed) => !typed && ["warning", "Er is geen btw-nummer. Rekent u btw aan, dan moet het op de site staan."],
    ],
  }),
  company: optional("fact", "Vennootschap", {
    hint: "Alleen als u er een hebt: naam, rechtsvorm en RPR.",
    checks: [notSample],
  }),
});

export const practice = group("Praktijkgegevens", {
  status: choice(
    "Status",
    { voorbeeld: "Voorbeeld", live: "Live" },
    {
      hint: "Een voorbeeldsite toont een melding en verschijnt niet in zoekmachines. Kies Live als alles is ingevuld.",
    },
  ),
  name: required("fact", "Naam van de praktijk", { checks: [notSample] }),
  phone: required("value", "Telefoon", { read: readPhone, checks: [sampleLike(samplePhone)] }),
  urgentPhone: optional("value", "Nummer voor dringende vragen", {
    hint: "Staat bij de dringende hulp, in plaats van het gewone nummer.",
    read: readPhone,
    checks: [sampleLike(samplePhone)],
  }),
  email: required("value", "E-mailadres", { read: readEmail, checks: [notSample] }),
  bookingUrl: required("value", "Adres van de online agenda", { read: readUrl, checks: [notSample] }),
  address,
  map: optional("value", "Kaart", {
    hint: "Coördinaten zoals 51.0543, 3.7174 (OpenStreetMap), of de insluitcode van Google Maps.",
    read: readMap,
    checks: [sampleLike(/^\D*50[.,]50*\D+4[.,]50*\D*$/)],
  }),
  logo: optional("photo", "Logo", {
    ...aboutPhoto("logo"),
    hint: "Een SVG of PNG. Uw naam en titel blijven er als tekst naast staan.",
  }),
  doctor: group("De arts", practitioner),
  colleagues: list("Collega’s", colleague, {
    hint: "De wet vraagt de naam en de titel van iedereen die behandelt.",
    optional: true,
  }),
  business,
  siteUrl: required("value", "Adres van deze site", { read: readSiteUrl, checks: [notSample] }),
  hosting: optional("fact", "Hostingbedrijf", {
    hint: "Staat in de privacyverklaring.",
    checks: [legallyRequired, notSample],
  }),
  analyticsId: optional("value", "Metings-ID van Google Analytics", {
    hint: "Begint met G-. Leeg betekent: geen statistieken en geen cookiemelding.",
    read: readAnalyticsId,
  }),
  repositoryUrl: optional("value", "Adres van uw repository", {
    hint: "Alleen voor de online editor, zoals https://github.com/naam/praktijk.",
    read: readUrl,
  }),
  links: list("Links onderaan de site", link, { optional: true }),
  credit: required("fact", "Maker van de website", { hint: "Staat onderaan elke pagina." }),
  format: optional("value", "Formaat", { read: readFormat, internal: true }),
});
