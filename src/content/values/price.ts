import type { Check } from "../fields.ts";
import { limits } from "../limits.ts";
import { attempt, OwnerError } from "../problems.ts";

/** In cents. A single price has `from` equal to `to`. `open` is "vanaf", and without a `unit` it is for the zone. */
export type Price = { from: number; to: number; open?: true; unit?: string };

export const unpriced = "prijs na consultatie";

// Dots and spaces group thousands; one or two digits after a comma or a dot are cents.
const amountPattern = /^(\d+|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:[,.](\d{1,2}))?$/;

function readAmount(text: string, typed: string): number {
  const digits = text.trim().replace(/^(?:€|euro?) ?| ?(?:€|euro?)$/g, "");
  // "1,250" may be thousands or cents, and "50 100" a range that lost its dash.
  if (/^\d+,\d{3}$|^\d{2,} \d{3}$/.test(digits)) {
    throw new OwnerError(`"${typed}" kan twee dingen betekenen. Schrijf 1.250 of 62,50 of 50-100.`);
  }
  const [, euros, cents = ""] = amountPattern.exec(digits) ?? [];
  if (!euros) {
    throw new OwnerError(
      `"${typed}" is geen prijs. Schrijf bijvoorbeeld 150, 62,50, 50-100, vanaf 250, 350 per ml, 200 per sessie of 600 per reeks van 3.`,
    );
  }
  const amount = Number(euros.replace(/\D/g, "")) * 100 + Number(cents.padEnd(2, "0"));
  if (amount < 100 || amount > limits.euros * 100) {
    throw new OwnerError(
      `"${typed}" is niet geldig. Een prijs ligt tussen 1 en ${formatAmount(limits.euros * 100)} euro.`,
    );
  }
  return amount;
}

const unitPattern = / ?(?:\bper |\/ ?)(ml|milliliter|sessie|zone|reeks(?: van [1-9]\d?(?: sessies)?)?)\.?$/;

export function readPrice(typed: string): Price | undefined {
  const text = typed.toLowerCase().replace(/\s+/g, " ");
  if (text === unpriced) return undefined;
  const unit = unitPattern.exec(text)?.[1]?.replace("milliliter", "ml").replace(" sessies", "");
  const [low = "", ...rest] = text
    .replace(unitPattern, "")
    .replace(/^(?:vanaf |v\.a\. ?)?(?:ongeveer|ca\.?|±|van(?!af))? ?/, "")
    .replace(/(\d)[,.](?:--?|[–—=])(?!\d)/g, "$1")
    .split(/[-‐‑–—−]|tot|à/);
  const from = readAmount(low, typed);
  const to = rest.length ? readAmount(rest.join("-"), typed) : from;
  if (to < from) throw new OwnerError(`In "${typed}" is het tweede bedrag het laagste. Zet het laagste vooraan.`);
  // "vanaf 50 tot 100" has an end, so it is a plain range.
  const open = /^(?:vanaf|v\.a\.)/.test(text) && !rest.length;
  return { from, to, ...(open && { open }), ...(unit && unit !== "zone" && { unit }) };
}

/** "1.50" and "5 100" are prices, but more likely slips for 150 and 50-100. */
export const usualPrice: Check = (typed) => {
  const price = attempt(() => readPrice(typed));
  if (!price || (price.from >= 10_00 && price.to <= 2500_00)) return;
  return ["warning", `"${typed}" is gelezen als ${formatPrice(price)}. Kijk na of u dat bedoelt.`];
};

function formatAmount(cents: number) {
  return (cents / 100).toLocaleString("nl-BE", { minimumFractionDigits: cents % 100 ? 2 : 0 });
}

export function formatPrice({ from, to, open, unit }: Price): string {
  const amount = `${from === to ? "" : `${formatAmount(from)}-`}${formatAmount(to)}\u00a0euro`;
  return [open && "vanaf", amount, unit && `per ${unit}`].filter(Boolean).join(" ");
}

export const formatGuidePrice = (price?: Price) =>
  price ? `${price.open ? "" : "ongeveer "}${formatPrice(price)}` : unpriced;

/** One span for each unit. A zone without a price may cost more or less than any of them, so the summary says so. */
export function priceSummary(zones: { price?: Price }[]): string {
  const prices = zones.flatMap(({ price }) => price ?? []);
  if (!prices.length) return unpriced;
  const spans = [...new Set(prices.map(({ unit }) => unit))].map((unit) => {
    const alike = prices.filter((price) => price.unit === unit);
    const from = Math.min(...alike.map((price) => price.from));
    const end = alike.some(({ open }) => open)
      ? { to: from, open: true as const }
      : { to: Math.max(...alike.map(({ to }) => to)) };
    return formatPrice({ from, ...end, unit: unit ?? "zone" });
  });
  return [...spans, ...(prices.length < zones.length ? [`voor sommige zones ${unpriced}`] : [])].join("; ");
}
