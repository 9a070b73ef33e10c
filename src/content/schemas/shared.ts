import { choice, group, list, optional, required } from "../fields.ts";

/** Matches "Voorbeeldstraat" and "(voorbeeld)" but not "bijvoorbeeld", and addresses that no patient can reach. */
export const sample = /(?<!bij )\bvoorbeeld|^http:|\.example\b|\bexample\.(?:com|org|net)\b/i;

export const description = () =>
  required("text", "Omschrijving voor zoekmachines", { hint: "Eén of twee zinnen, zonder prijzen." });

export const intro = () => required("text", "Inleiding");

export const reviewed = () =>
  choice(
    "Nagelezen door de arts",
    { ja: "Ja", nee: "Nee" },
    { fallback: "nee", hint: "Kies Ja als u deze tekst hebt nagelezen en hij klopt voor uw praktijk." },
  );

export const photo = (label: string) =>
  optional("photo", label, { hint: "Een JPEG, PNG of WebP, ook rechtstreeks van uw gsm. Geen resultaatfoto's." });

export const titledText = (label: string) =>
  group(label, { title: required("line", "Titel"), text: required("markdown", "Tekst") });

const signs = (label: string, optional: boolean) => list(label, required("line", "Klacht"), { optional });

export const warningSigns = () =>
  group("Alarmsignalen", {
    emergency: signs("Bel 112 bij", false),
    immediately: signs("Bel meteen de arts bij", true),
    sameDay: signs("Bel de arts dezelfde dag bij", true),
  });
