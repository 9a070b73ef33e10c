import { OwnerError } from "../problems.ts";

/** The sample's numbers are all zeros: any number with valid check digits may be a real doctor's. */
export const sampleNumber = /^(?:BE)?[0\s./–-]+$/i;

const withoutPunctuation = (typed: string) => typed.replace(/[\s./–-]/g, "");

/** Six identifying digits, two check digits and three for the qualification. */
export function readRiziv(typed: string): string {
  const digits = withoutPunctuation(typed);
  if (!/^\d{11}$/.test(digits)) {
    throw new OwnerError(`"${typed}" is geen RIZIV-nummer. Dat heeft 11 cijfers, in de vorm 1-23456-78-901.`);
  }
  const [identity, check] = [Number(digits.slice(0, 6)), Number(digits.slice(6, 8))];
  // RIZIV moves on to the next modulus when a series is used up.
  const valid = [97, 89, 83, 79].some((modulus) => check === modulus - (identity % modulus));
  if (!valid && !sampleNumber.test(digits)) throw mistyped(typed);
  return digits.replace(/(.)(.{5})(..)(...)/, "$1-$2-$3-$4");
}

/** Also reads a VAT number, which is the same number behind "BE". */
export function readEnterpriseNumber(typed: string): string {
  const bare = withoutPunctuation(typed).replace(/^BE/i, "");
  const digits = bare.length === 9 ? `0${bare}` : bare;
  if (!/^[01]\d{9}$/.test(digits)) {
    throw new OwnerError(`"${typed}" is geen ondernemingsnummer. Dat heeft 10 cijfers, in de vorm 0123.456.789.`);
  }
  if ((Number(digits.slice(0, 8)) + Number(digits.slice(8))) % 97 !== 0) throw mistyped(typed);
  return digits.replace(/(.{4})(...)(...)/, "$1.$2.$3");
}

const mistyped = (typed: string) =>
  new OwnerError(`De controlecijfers van "${typed}" kloppen niet. Kijk het nummer na op een tikfout.`);
