import { sceneDrawings, zoneDrawings } from "../drawings.ts";
import { choice, group, list, optional, required } from "../fields.ts";
import { doubtPrice, readPrice } from "../values/price.ts";
import { reviewed, warningSigns } from "./shared.ts";

const zone = group("Zone", {
  title: required("line", "Naam van de zone"),
  price: optional("value", "Richtprijs", {
    hint: "Zoals 150 of 62,50 of 50-100. Leeg betekent: prijs na consultatie.",
    read: readPrice,
    doubt: doubtPrice,
  }),
  image: choice("Tekening", zoneDrawings, { fallback: "gezicht" }),
  text: optional("line", "Uitleg", { hint: "Eén zin die de naam uitlegt." }),
});

export const treatment = group("Behandeling", {
  title: required("line", "Naam van de behandeling", { hint: "Zonder merknaam." }),
  zones: list("Zones en prijzen", zone),
  summary: required("line", "Samenvatting", { hint: "Eén zin voor op de kaart." }),
  image: choice("Tekening", sceneDrawings),
  duration: required("fact", "Duur van het resultaat, kort"),
  onset: required("fact", "Effect na, kort"),
  repeat: required("fact", "Herhaling, kort"),
  sections: group("Uitleg", {
    what: required("markdown", "Wat is het?"),
    goal: required("markdown", "Doel"),
    duration: required("markdown", "Duur van het resultaat"),
    sideEffects: required("markdown", "Bijwerkingen"),
    onset: required("markdown", "Effect na hoelang?"),
    unsuitable: required("markdown", "Niet geschikt voor"),
    contraindications: required("markdown", "Contra-indicaties"),
    costs: required("markdown", "Kosten"),
  }),
  warningSigns: warningSigns(),
  reviewed: reviewed(),
});
