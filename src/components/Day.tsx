const inWords = new Intl.DateTimeFormat("nl-BE", { dateStyle: "long", timeZone: "UTC" });

/** An article's date, if it has one. */
export function Day({ date }: { date?: string }) {
  return date && <time dateTime={date}>{inWords.format(new Date(date))}</time>;
}
