import { mark } from "../browser/marks.ts";
import { formatLongDate, startOfBelgianDay } from "../content/values/date.ts";

type Period = { from: string; until: string };

/** The attributes of a part that shows only from one day through another. Without scripts it always shows. */
export const dated = ({ from, until }: Period) => ({
  ...mark("from", startOfBelgianDay(from)),
  ...mark("until", startOfBelgianDay(until, 1)),
});

/** What had not ended when the site was built, earliest first. */
export const stillAhead = <Each extends Period>(periods: Each[], now: number) =>
  periods.filter(({ until }) => startOfBelgianDay(until, 1) > now).sort((a, b) => a.from.localeCompare(b.from));

export const periodInWords = ({ from, until }: Period) =>
  from === until ? `op ${formatLongDate(from)}` : `van ${formatLongDate(from)} tot en met ${formatLongDate(until)}`;
