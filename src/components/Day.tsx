const inWords = new Intl.DateTimeFormat("nl-BE", { dateStyle: "long", timeZone: "UTC" });

/** A date in words, if there is one. */
export function Day({ date }: { date?: string }) {
  return date && <time dateTime={date}>{inWords.format(new Date(date))}</time>;
}
