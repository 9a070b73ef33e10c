import { z } from "zod";
import { OwnerError } from "../problems.ts";

/** Reads `2027-07-21` or the Belgian `21/07/2027`, and gives the first form, which sorts as text. */
export function readDate(typed: string): string {
  const parts = typed.split(/ ?[-/.] ?/);
  const [year, month, day] = parts[0]?.length === 4 ? parts : parts.toReversed();
  const date = `${year}-${month?.padStart(2, "0")}-${day?.padStart(2, "0")}`;
  if (parts.length !== 3 || !z.iso.date().safeParse(date).success) {
    throw new OwnerError(`"${typed}" is geen datum. Schrijf dag, maand en volledig jaar, zoals 21/07/2027.`);
  }
  return date;
}

export const formatShortDate = (date: string) => date.split("-").reverse().join("/");

export const formatLongDate = (date: string) =>
  new Date(date).toLocaleDateString("nl-BE", { dateStyle: "full", timeZone: "UTC" });
