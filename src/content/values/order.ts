import { OwnerError } from "../problems.ts";

export function readOrder(typed: string): number {
  if (!/^-?\d{1,6}(?:[.,]\d*)?$/.test(typed)) {
    throw new OwnerError(`"${typed}" is geen volgnummer. Schrijf een getal, zoals 3.`);
  }
  return Number(typed.replace(",", "."));
}

type Ordered = { slug: string; order?: number; date?: string };

const compare = <T>(a: T, b: T) => (a < b ? -1 : a > b ? 1 : 0);

/** The newest first, then the undated ones. Ties go by `order`, those without one last, and then by file name. */
export const inOrder = (a: Ordered, b: Ordered) =>
  compare(b.date ?? "", a.date ?? "") || compare(a.order ?? Infinity, b.order ?? Infinity) || compare(a.slug, b.slug);
