import { priceless } from "../checks/field-checks.ts";
import { sceneDrawings, zoneDrawings } from "../drawings.ts";
import { choice, group, list, optional, required } from "../fields.ts";
import { readPrice, usualPrice } from "../values/price.ts";
import { aftercareRules, entryState, warningSigns } from "./shared.ts";

const zone = group("Zone", {
  title: required("line", "Naam van de zone"),
  price: optional("value", "Richtprijs", {
    hint: "Zoals 150, 50-100, vanaf 250, 350 per ml of 600 per reeks van 3. Leeg betekent: prijs na consultatie.",
    read: readPrice,
    checks: [usualPrice],
  }),
  image: choice("Tekening", zoneDrawings, { fallback: "neutraal" }),
  text: optional("line", "Uitleg", { hint: "Eén zin die de naam uitlegt." }),
});

export const treatment = group("Behandeling", {
  title: required("line", "Naam van de behandeling", { hint: "Zonder merknaam.", checks: [priceless] }),
  zones: list("Zones en prijzen", zone),
  summary: required("line", "Samenvatting", { hint: "Eén zin voor op de kaart.", checks: [priceless] }),
  image: choice("Tekening", sceneDrawings, { fallback: "neutraal" }),
  duration: required("fact", "Duur van het resultaat, kort", { hint: "In de uitleg hieronder vult {duur} dit in." }),
  onset: required("fact", "Effect na, kort"),
  repeat: required("fact", "Herhaling, kort", { hint: "In de uitleg hieronder vult {herhaling} dit in." }),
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
  aftercare: aftercareRules({
    optional: true,
    hint: "Leeg betekent: de algemene regels van het consultatieplan gelden.",
  }),
  warningSigns: warningSigns(),
  ...entryState(),
});
