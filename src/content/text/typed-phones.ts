import { findPhoneNumbersInText } from "libphonenumber-js/max";

// It ends at a comma or a letter, which the library would take for an extension. After "BE" stands a VAT or bank number.
const digitRun = /(?<![\p{L}\d])(?:BE ?\d[\d .]*|[+(]{0,2}\d[\d ./()–-]{6,40}\d)/gu;
const lookalike = /^\(?(?:\d\d[.]\d\d ?[–-] ?\d\d?[.]\d\d|\d\d?[./-]\d\d?[./-]\d{4}\b|\d{4}\.\d{3}\.\d{3}$)/;

/** What is plainly a phone number: it starts with 0 or +, and is no pair of times, date or enterprise number. */
export function phonesIn(text: string) {
  return [...text.matchAll(digitRun)].flatMap(({ 0: run, index }) =>
    (run.startsWith("BE") ? [] : findPhoneNumbersInText(run, "BE")).flatMap(({ startsAt, endsAt, number }) => {
      const found = run.slice(startsAt, endsAt);
      // The library takes a bracket that closes after the number along.
      const typed = found.includes(")") ? found : found.replace(/^\(/, "");
      if (!/^\(?[+0]/.test(typed) || lookalike.test(typed)) return [];
      return { typed, end: index + endsAt, href: `tel:${number.number}` };
    }),
  );
}
