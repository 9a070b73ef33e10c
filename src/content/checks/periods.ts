import type { Path, Problem } from "../problems.ts";
import type { ParsedFiles } from "../read-files.ts";
import { daysBetween, formatShortDate, startOfBelgianDay } from "../values/date.ts";

/** Longer than any holiday, and far shorter than a slip in the year. */
const longestUsualDays = 120;

/** Dates that are valid, but more likely have the wrong year. */
export function* checkPeriods({ fixed: { closures: parsed } }: ParsedFiles, now: number): Generator<Problem> {
  const warning = (path: Path, message: string): Problem => ({ severity: "warning", ...parsed.place(path), message });
  for (const [list, periods] of Object.entries(parsed.value ?? {})) {
    for (const [index, period] of periods.entries()) {
      const { from, until } = period;
      const days = daysBetween(from, until) + 1;
      if (startOfBelgianDay(until, 1) <= now) {
        const message = `${formatShortDate(until)} is voorbij, dus dit verschijnt niet op de site. Kijk het jaartal na, of verwijder het.`;
        yield warning([list, index, "until"], message);
      } else if ("cover" in period && days > longestUsualDays) {
        yield warning([list, index, "until"], `Deze sluiting duurt ${days} dagen. Kijk de jaartallen na.`);
      } else if ("cover" in period && daysBetween(period.announceFrom ?? from, from) > 2 * longestUsualDays) {
        yield warning([list, index, "announceFrom"], "De melding verschijnt maanden vooraf. Kijk het jaartal na.");
      }
    }
  }
}
