import { limits } from "../limits.ts";
import { OwnerError } from "../problems.ts";

/** In cents. A single price has `from` equal to `to`. */
export type Price = { from: number; to: number };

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
      `"${typed}" is geen prijs. Schrijf bijvoorbeeld 150 of 62,50 of 50-100, zonder andere woorden.`,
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

export function readPrice(typed: string): Price | undefined {
  const text = typed.toLowerCase().replace(/\s+/g, " ");
  if (text === unpriced) return undefined;
  const [low = "", ...rest] = text
    .replace(/^(?:ongeveer|ca\.?|±|van) ?/, "")
    .replace(/(\d)[,.](?:--?|[–—=])(?!\d)/g, "$1")
    .split(/[-–—]|tot|à/);
  const from = readAmount(low, typed);
  const to = rest.length ? readAmount(rest.join("-"), typed) : from;
  if (to < from) throw new OwnerError(`In "${typed}" is het tweede bedrag het laagste. Zet het laagste vooraan.`);
  return { from, to };
}

/** "1.50" and "5 100" are prices, but more likely slips for 150 and 50-100. */
export function doubtPrice(typed: string): string | false {
  try {
    const price = readPrice(typed);
    const unusual = price && (price.from < 10_00 || price.to > 2500_00);
    return unusual ? `"${typed}" is gelezen als ${formatPrice(price)}. Kijk na of u dat bedoelt.` : false;
  } catch {
    // No price at all, which has its own message.
    return false;
  }
}

function formatAmount(cents: number) {
  return (cents / 100).toLocaleString("nl-BE", { minimumFractionDigits: cents % 100 ? 2 : 0 });
}

export function formatPrice({ from, to }: Price): string {
  return `${from === to ? "" : `${formatAmount(from)}-`}${formatAmount(to)}\u00a0euro`;
}

export const formatGuidePrice = (price?: Price) => (price ? `ongeveer ${formatPrice(price)}` : unpriced);

/** From the lowest to the highest of the prices that are known. */
export function priceSpan(prices: (Price | undefined)[]): Price | undefined {
  const amounts = prices.flatMap((price) => (price ? [price.from, price.to] : []));
  return amounts.length ? { from: Math.min(...amounts), to: Math.max(...amounts) } : undefined;
}
