import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OwnerError } from "../../src/content/problems.ts";
import { readDate, startOfBelgianDay } from "../../src/content/values/date.ts";
import { readMap } from "../../src/content/values/map.ts";
import { readOldAddress } from "../../src/content/values/old-address.ts";
import { readOrder } from "../../src/content/values/order.ts";
import { readPhone } from "../../src/content/values/phone.ts";
import { formatGuidePrice, formatPrice, priceSummary, readPrice } from "../../src/content/values/price.ts";
import { readEnterpriseNumber, readRiziv } from "../../src/content/values/registration.ts";
import { readAnalyticsId, readEmail, readSiteUrl, readUrl } from "../../src/content/values/web.ts";

fc.configureGlobal({ seed: 2027, numRuns: 300 });
const plainSpaces = (text) => text.replaceAll("\u00a0", " ");

describe("prices", () => {
  test.each([
    ["150", "150"],
    ["€ 62,50", "62,50"],
    ["62.5", "62,50"],
    ["150,-", "150"],
    ["150 euro", "150"],
    ["150€", "150"],
    ["EUR 150,00", "150"],
    ["1.250", "1.250"],
    ["1\u202f250", "1.250"],
    ["1.250,50", "1.250,50"],
    ["50-100", "50-100"],
    ["50 tot 100", "50-100"],
    ["€ 50,- – € 100,-", "50-100"],
    ["ongeveer 50 à 100 euro", "50-100"],
  ])("%s is %s euro", (typed, shown) => {
    expect(plainSpaces(formatGuidePrice(readPrice(typed)))).toBe(`ongeveer ${shown} euro`);
  });

  test.each([
    ["1,250", "twee dingen"],
    ["100-50", "laagste"],
    ["0", "tussen 1 en 20.000"],
    ["150000", "tussen 1 en 20.000"],
    ["-50", "geen prijs"],
    ["350 per spuit", "350 per ml"],
    ["600 per reeks van", "geen prijs"],
    ["350/2ml", "geen prijs"],
    ["vanaf", "geen prijs"],
    ["50 100 150 x", "geen prijs"],
    ["50 100", "twee dingen"],
    ["50-100-150", "geen prijs"],
    ["15O", "geen prijs"],
    ["1e3", "geen prijs"],
  ])("%s is refused", (typed, cause) => expect(() => readPrice(typed)).toThrow(cause));

  test.each([
    ["vanaf 250", "vanaf 250 euro"],
    ["Vanaf € 250,-", "vanaf 250 euro"],
    ["vanaf 50 tot 100", "ongeveer 50-100 euro"],
    ["350 per ml", "ongeveer 350 euro per ml"],
    ["350/ml", "ongeveer 350 euro per ml"],
    ["€350 / mL", "ongeveer 350 euro per ml"],
    ["200 euro per sessie", "ongeveer 200 euro per sessie"],
    ["600 per reeks van 3 sessies", "ongeveer 600 euro per reeks van 3"],
    ["vanaf 300 per ml", "vanaf 300 euro per ml"],
    ["150 per zone", "ongeveer 150 euro"],
  ])("%s shows as %s", (typed, shown) => expect(plainSpaces(formatGuidePrice(readPrice(typed)))).toBe(shown));

  test.each([
    [["", ""], "prijs na consultatie"],
    [["150", "50-100"], "50-150 euro per zone"],
    [["350 per ml", "300/ml", "100"], "300-350 euro per ml; 100 euro per zone"],
    [["600 per reeks van 3", "750 per reeks van 4"], "600 euro per reeks van 3; 750 euro per reeks van 4"],
    [["100", "vanaf 250", ""], "vanaf 100 euro per zone; voor sommige zones prijs na consultatie"],
  ])("%j is summed up as %s", (typed, summary) => {
    const zones = typed.map((each) => ({ price: each ? readPrice(each) : undefined }));
    expect(plainSpaces(priceSummary(zones))).toBe(summary);
  });

  test("any price reads back as it is shown", () => {
    const cents = fc.integer({ min: 100, max: 2_000_000 });
    fc.assert(
      fc.property(
        cents,
        cents,
        fc.boolean(),
        fc.constantFrom(undefined, "ml", "sessie", "reeks van 3"),
        (a, b, open, unit) => {
          const price = open ? { from: a, to: a, open, unit } : { from: Math.min(a, b), to: Math.max(a, b), unit };
          expect(readPrice(formatPrice(price))).toEqual(price);
        },
      ),
    );
  });
});

test.each(["0470 12 34 56", "0470/12.34.56", "0470123456", "+32 470 12 34 56", "+32 (0)470 123 456", "0032470-123456"])(
  "the phone number %s",
  (typed) => {
    const { display, international } = readPhone(typed);
    expect([plainSpaces(display), international]).toEqual(["0470 12 34 56", "+32470123456"]);
  },
);

test.each(["0470 12 34", "bel 0470 12 34 56", "0470123456 of 012345678"])("%s is no phone number", (typed) => {
  expect(() => readPhone(typed)).toThrow("geen telefoonnummer");
});

describe("registration numbers", () => {
  test.each(["15", "73", "31", "29"])("RIZIV check digits %s hold, in any spelling", (check) => {
    for (const typed of [`1-99999-${check}-004`, `199999${check}004`, `1.99999.${check}.004`, `1/99999/${check} 004`]) {
      expect(readRiziv(typed)).toBe(`1-99999-${check}-004`);
    }
  });

  test("wrong check digits are refused", () => {
    expect(() => readRiziv("1-99999-16-004")).toThrow("controlecijfers");
    expect(() => readEnterpriseNumber("0431150351")).toThrow("controlecijfers");
  });

  test.each(["0123.456.749", "0123456749", "BE 0123 456 749", "123.456.749"])("enterprise number %s", (typed) => {
    expect(readEnterpriseNumber(typed)).toBe("0123.456.749");
  });

  test("one wrong digit in an enterprise number is always noticed", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1e6, max: 2e7 - 1 }), fc.nat(9), fc.integer({ min: 1, max: 9 }), (base, at, by) => {
        const digits = [...`${base * 100 + 97 - (base % 97)}`.padStart(10, "0")];
        expect(readEnterpriseNumber(digits.join("")).replaceAll(".", "")).toBe(digits.join(""));
        digits[at] = (Number(digits[at]) + by) % 10;
        expect(() => readEnterpriseNumber(digits.join(""))).toThrow(OwnerError);
      }),
    );
  });
});

describe("dates", () => {
  test.each(["21/07/27", "07/21/2027", "29/02/2027", "21 juli", "2027-07"])("%s is refused", (typed) => {
    expect(() => readDate(typed)).toThrow("geen datum");
  });

  test("any day reads the same in each spelling, and begins at Belgian midnight", () => {
    const days = fc.date({ min: new Date("2020-01-01"), max: new Date("2060-01-01"), noInvalidDate: true });
    const check = (day) => {
      const iso = day.toISOString().slice(0, 10);
      const [year, month, date] = iso.split("-");
      for (const typed of [iso, `${date}/${month}/${year}`, `${+date}-${+month}-${year}`])
        expect(readDate(typed)).toBe(iso);
      expect(new Date(startOfBelgianDay(iso)).toLocaleString("sv", { timeZone: "Europe/Brussels" })).toBe(
        `${iso} 00:00:00`,
      );
    };
    const clockChanges = ["2027-03-28", "2027-03-29", "2027-10-31", "2027-11-01"].map((day) => [new Date(day)]);
    fc.assert(fc.property(days, check), { examples: clockChanges });
  });
});

describe("addresses", () => {
  test("https:// and a closing slash are optional", () => {
    expect(readSiteUrl("www.praktijk.test/esthetiek/")).toBe("https://www.praktijk.test/esthetiek");
  });

  test.each([
    "javascript:alert(1)",
    "data:text/html,x",
    "http://agenda.test",
    "https://a:b@agenda.test",
    "mijn agenda",
  ])("%s is refused", (typed) => expect(() => readUrl(typed)).toThrow("geen veilig webadres"));

  test("a site address never holds a character that means something in a host file", () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'ab/-."$%{}#?*\\\n ') }), (tail) => {
        expect(attempt(readSiteUrl, `https://praktijk.test/${tail}`) ?? "https://praktijk.test").toMatch(
          /^https:\/\/praktijk\.test[\w/-]*$/,
        );
      }),
    );
  });

  test("an analytics id must be of GA4", () => {
    expect(readAnalyticsId("g-abc1234567")).toBe("G-ABC1234567");
    expect(() => readAnalyticsId("UA-12345-1")).toThrow("Universal Analytics");
    expect(() => readAnalyticsId("GTM-ABC123")).toThrow("geen metings-ID");
  });

  test("a map is coordinates in Belgium or Google's embed code", () => {
    expect(readMap("51,0543; 3,7174")).toEqual(readMap("51.0543, 3.7174"));
    expect(() => readMap("3.7174, 51.0543")).toThrow("niet in België");
    expect(() => readMap("https://maps.app.goo.gl/abc")).toThrow("geen kaart");
    expect(() => readMap('<iframe src="https://www.google.com.elders.test/maps/embed?pb=1">')).toThrow("geen kaart");
  });
});

function attempt(read, typed) {
  try {
    return read(typed);
  } catch (error) {
    expect(error).toBeInstanceOf(OwnerError);
  }
}

test.each([
  readPrice,
  readPhone,
  readRiziv,
  readEnterpriseNumber,
  readDate,
  readUrl,
  readEmail,
  readMap,
  readOldAddress,
  readOrder,
])("%o answers any text with a value or a Dutch message", (read) => {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."0123456789.,-/ €") }));
  fc.assert(
    fc.property(texts, (typed) => {
      expect(JSON.stringify(attempt(read, typed) ?? "")).not.toContain("null");
    }),
  );
});
