import { parsePhoneNumberFromString } from "libphonenumber-js/max";
import { OwnerError } from "../problems.ts";

export type Phone = { display: string; international: string };

/** The sample's number: all zeros, so that it rings nowhere. */
export const samplePhone = /^0[0\s./-]{8,}$/;

const unbroken = (display: string) => display.replaceAll(" ", "\u00a0");

export function readPhone(typed: string): Phone {
  if (samplePhone.test(typed)) return { display: unbroken(typed), international: "+3200000000" };
  const number = parsePhoneNumberFromString(typed.replace(/\s+/g, " "), { defaultCountry: "BE", extract: false });
  if (!number?.isValid() || number.ext) {
    throw new OwnerError(
      `"${typed}" is geen telefoonnummer. Schrijf één volledig nummer, met zonenummer of 04 vooraan.`,
    );
  }
  const display = number.country === "BE" ? number.formatNational() : number.formatInternational();
  return { display: unbroken(display), international: number.number };
}
