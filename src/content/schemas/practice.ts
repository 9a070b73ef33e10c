import { choice, group, list, optional, required } from "../fields.ts";
import { OwnerError } from "../problems.ts";
import { readDate } from "../values/date.ts";
import { readMap } from "../values/map.ts";
import { readPhone, samplePhone } from "../values/phone.ts";
import { readEnterpriseNumber, readRiziv, sampleNumber } from "../values/registration.ts";
import { readAnalyticsId, readEmail, readSiteUrl, readUrl } from "../values/web.ts";
import { photo, sample } from "./shared.ts";

const doctor = group("De arts", {
  name: required("fact", "Naam van de arts", { sample }),
  title: optional("fact", "Officiële beroepstitel", {
    hint: "Staat op elke pagina. Bijvoorbeeld huisarts; 'esthetisch arts' is geen officiële titel.",
    legal: true,
    sample,
  }),
  titleCountry: optional("fact", "Land dat de titel verleende", { legal: true, sample }),
  riziv: optional("value", "RIZIV-nummer", { read: readRiziv, legal: true, sample: sampleNumber }),
  council: optional("fact", "Provinciale raad van de Orde der artsen", {
    hint: "De raad waar u bent ingeschreven, zoals Provinciale raad van Limburg.",
    legal: true,
    sample,
  }),
  convention: optional("fact", "Conventiestatus", {
    hint: "Geconventioneerd, gedeeltelijk geconventioneerd of niet geconventioneerd.",
    sample,
  }),
  portrait: photo("Portret"),
});

function readPostalCode(typed: string) {
  const code = /^(?:B-?)?(\d{4})$/i.exec(typed)?.[1];
  if (!code) throw new OwnerError(`"${typed}" is geen postcode. Schrijf de vier cijfers.`);
  return code;
}

const address = group("Adres", {
  street: required("fact", "Straat en nummer", { sample }),
  postalCode: required("value", "Postcode", { read: readPostalCode, sample: /^0+$/ }),
  city: required("fact", "Gemeente", { sample }),
});

const business = group("Onderneming", {
  number: optional("value", "Ondernemingsnummer", { read: readEnterpriseNumber, legal: true, sample: sampleNumber }),
  vatNumber: optional("value", "Btw-nummer", {
    hint: "Verplicht als u btw aanrekent, en dat is zo bij esthetische behandelingen.",
    doubt: (typed) => !typed && "Er is geen btw-nummer. Rekent u btw aan, dan moet het op de site staan.",
    read: (typed) => `BE ${readEnterpriseNumber(typed)}`,
    sample: sampleNumber,
  }),
  company: optional("fact", "Vennootschap", { hint: "Alleen als u er een hebt: naam, rechtsvorm en RPR.", sample }),
});

export const practice = group("Praktijkgegevens", {
  status: choice(
    "Status",
    { voorbeeld: "Voorbeeld", live: "Live" },
    {
      hint: "Een voorbeeldsite toont een melding en verschijnt niet in zoekmachines. Kies Live als alles is ingevuld.",
    },
  ),
  name: required("fact", "Naam van de praktijk", { sample }),
  phone: required("value", "Telefoon", { read: readPhone, sample: samplePhone }),
  email: required("value", "E-mailadres", { read: readEmail, sample }),
  bookingUrl: required("value", "Adres van de online agenda", { read: readUrl, sample }),
  address,
  map: optional("value", "Kaart", {
    hint: "Coördinaten zoals 51.0543, 3.7174 (OpenStreetMap), of de insluitcode van Google Maps.",
    read: readMap,
    sample: /^\D*50[.,]50*\D+4[.,]50*\D*$/,
  }),
  doctor,
  business,
  siteUrl: required("value", "Adres van deze site", { read: readSiteUrl, sample }),
  hosting: optional("fact", "Hostingbedrijf", { hint: "Staat in de privacyverklaring.", legal: true, sample }),
  analyticsId: optional("value", "Metings-ID van Google Analytics", {
    hint: "Begint met G-. Leeg betekent: geen statistieken en geen cookiemelding.",
    read: readAnalyticsId,
  }),
  repositoryUrl: optional("value", "Adres van uw repository", {
    hint: "Alleen voor de online editor, zoals https://github.com/naam/praktijk.",
    read: readUrl,
  }),
  credit: required("fact", "Maker van de website", { hint: "Staat onderaan elke pagina." }),
});

const closure = group(
  "Sluiting",
  {
    from: required("value", "Eerste dag gesloten", { hint: "Zoals 21/07/2027.", read: readDate }),
    until: required("value", "Laatste dag gesloten", { read: readDate }),
    cover: required("markdown", "Wie vervangt u?", { hint: "Bij wie kunnen patiënten terecht, en op welk nummer?" }),
    announceFrom: optional("value", "Melding tonen vanaf", {
      hint: "Leeg betekent: vanaf de eerste dag van de sluiting.",
      read: readDate,
    }),
  },
  {
    check({ from, until, announceFrom = from }) {
      if (until < from) return "De laatste dag ligt vóór de eerste dag. Kijk de datums na.";
      if (announceFrom > from)
        return "De melding begint pas na de eerste dag van de sluiting. Kies een vroegere datum.";
    },
  },
);

export const closures = group("Sluitingen", {
  closures: list("Sluitingen", closure, {
    hint: "De melding verschijnt en verdwijnt vanzelf, op elke pagina.",
    optional: true,
  }),
});
