import { notSample, priceless, sampleLike, signedOff } from "../checks/field-checks.ts";
import { choice, group, list, optional, required } from "../fields.ts";
import { readOrder } from "../values/order.ts";
import { type PhotoFrame, type PhotoRef, photoName } from "../values/photo.ts";

export const aboutDescription = { hint: "Eén of twee zinnen, zonder prijzen.", checks: [priceless] };

export const description = () => required("text", "Omschrijving voor zoekmachines", aboutDescription);

export const intro = () => required("text", "Inleiding");

const yesOrNo = { ja: "Ja", nee: "Nee" };

export const reviewed = () =>
  choice("Nagelezen door de arts", yesOrNo, {
    fallback: "nee",
    hint: "Kies Ja als u deze tekst hebt nagelezen en hij klopt voor uw praktijk.",
    checks: [signedOff],
  });

/** The last fields of a treatment, an article and an extra page. */
export const entryState = () => ({
  order: optional("value", "Volgorde", { hint: "Het laagste getal komt eerst.", read: readOrder }),
  published: choice("Op de site", yesOrNo, {
    fallback: "ja",
    hint: "Met Nee blijft dit een ontwerp: het mag onvolledig zijn, en niemand ziet het.",
  }),
  reviewed: reviewed(),
});

export const aboutPhoto = (frame: PhotoFrame) => ({
  hint: "Een JPEG, PNG of WebP, ook rechtstreeks van uw gsm. Geen resultaatfoto's.",
  read: (typed: string): PhotoRef => ({ name: photoName(typed), frame }),
});

export const portrait = (label: string) => optional("photo", label, aboutPhoto("portrait"));

export const titledText = (label: string) =>
  group(label, { title: required("line", "Titel"), text: required("markdown", "Tekst") });

export const training = group(
  "Opleiding",
  {
    title: required("line", "Naam van de opleiding"),
    institution: optional("line", "Instelling"),
    year: optional("fact", "Jaar", { checks: [sampleLike(/xx/i)] }),
  },
  { checks: [notSample] },
);

export const aftercareRules = (about: { optional?: boolean; hint: string }) =>
  list("Nazorg", required("line", "Regel"), about);

const signs = (label: string, optional: boolean) => list(label, required("line", "Klacht"), { optional });

export const warningSigns = () =>
  group("Alarmsignalen", {
    emergency: signs("Bel 112 bij", false),
    immediately: signs("Bel meteen de arts bij", true),
    sameDay: signs("Bel de arts dezelfde dag bij", true),
  });
