import { type TreatmentPart, treatmentPartId } from "../content/paths.ts";
import type { Treatment } from "../content/site.ts";
import { priceSummary } from "../content/values/price.ts";

export const hasPrices = ({ zones }: Treatment) => zones.some(({ price }) => price);

export const zoneId = (slug: string, index: number) => treatmentPartId(slug, `zone-${index + 1}`);

type Fact = [label: string, value: string];

/** What a patient asks first. Each unit of price gets a line of its own. */
export const keyFacts = ({ duration, onset, zones }: Treatment): Record<"duration" | "onset" | "price", Fact> => ({
  duration: ["Duur van het resultaat", duration],
  onset: ["Effect na", onset],
  price: ["Richtprijs", priceSummary(zones).replaceAll("; ", ";\n")],
});

/** `jump` is its label in the short bar of jump links. A section without a `text` is drawn from other fields. */
type Section = { part: TreatmentPart; title: string; jump?: string; text?: string };

export function sectionsOf(treatment: Treatment): Section[] {
  const { sections, aftercare } = treatment;
  return [
    { part: "wat", title: "Wat is het?", jump: "Uitleg", text: sections.what },
    { part: "doel", title: "Doel", text: sections.goal },
    { part: "duur", title: "Duur van het resultaat", text: sections.duration },
    { part: "bijwerkingen", title: "Bijwerkingen", jump: "Bijwerkingen", text: sections.sideEffects },
    { part: "effect", title: "Effect na hoelang?", text: sections.onset },
    { part: "niet-geschikt", title: "Niet geschikt voor", text: sections.unsuitable },
    { part: "contra-indicaties", title: "Contra-indicaties", text: sections.contraindications },
    { part: "kosten", title: "Kosten", text: sections.costs },
    { part: "zones", title: "Mogelijke zones", jump: hasPrices(treatment) ? "Prijzen" : "Zones" },
    ...(aftercare.length ? [{ part: "nazorg", title: "Nazorg" } as const] : []),
    { part: "alarmsignalen", title: "Alarmsignalen na de behandeling", jump: "Alarmsignalen" },
  ];
}
