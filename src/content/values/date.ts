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

export const daysBetween = (from: string, until: string) => (Date.parse(until) - Date.parse(from)) / 86_400_000;

export const formatShortDate = (date: string) => date.split("-").reverse().join("/");

export const formatLongDate = (date: string) =>
  new Date(date).toLocaleDateString("nl-BE", { dateStyle: "full", timeZone: "UTC" });

/** The moment, in milliseconds, at which the day `daysLater` after `date` begins in Belgium. */
export function startOfBelgianDay(date: string, daysLater = 0): number {
  const utcMidnight = Date.parse(date) + daysLater * 86_400_000;
  // The clocks change at 01:00 UTC, so the offset at UTC midnight is still that of Belgian midnight.
  const hoursAhead = new Date(utcMidnight).toLocaleString("en-GB", { timeZone: "Europe/Brussels", hour: "numeric" });
  return utcMidnight - Number(hoursAhead) * 3_600_000;
}
