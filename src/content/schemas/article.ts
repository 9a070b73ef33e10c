import { priceless } from "../checks/field-checks.ts";
import { sceneDrawings } from "../drawings.ts";
import { choice, group, list, optional, required } from "../fields.ts";
import { readDate } from "../values/date.ts";
import { entryState, portrait, titledText } from "./shared.ts";

export const article = group(
  "Artikel",
  {
    title: required("line", "Titel", { checks: [priceless] }),
    summary: required("text", "Samenvatting", { hint: "Staat op de kaart en in zoekmachines.", checks: [priceless] }),
    date: optional("value", "Datum", { hint: "Zoals 21/07/2027. Het nieuwste artikel staat vooraan.", read: readDate }),
    text: optional("markdown", "Tekst"),
    tips: list("Tips", titledText("Tip"), { optional: true }),
    image: choice("Tekening", sceneDrawings, { fallback: "vaas" }),
    photo: portrait("Foto in plaats van de tekening"),
    ...entryState(),
  },
  {
    refuse: ({ text, tips }) =>
      text || tips.length ? undefined : "Dit artikel is leeg. Schrijf een tekst of een tip.",
  },
);
