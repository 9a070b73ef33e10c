/** Belgium bans advertising for these treatments and their products: see docs/law.md. */

const brands = `botox vistabel azzalure dysport bocouture xeomin alluzience letybo nuceiva relfydess
  juvederm restylane belotero teosyal stylage profhilo radiesse sculptra`.split(/\s+/);

const salesWords = `korting(?:en)? promo(?:ties?)? acties? aanbieding(?:en)? gratis voordelige? goedkoop goedkope
  cadeaubon(?:nen)? pakketprijs pakketprijzen de\\sbeste garanties? pijnloos pijnloze risicoloos risicoloze`.split(
  /\s+/,
);

// A brand counts inside a compound too, as in "babybotox".
const brandPattern = new RegExp(brands.join("|"));
const salesPattern = new RegExp(`\\b(?:${salesWords.join("|")})\\b`, "g");

/** Lower case, without accents, soft hyphens or emphasis marks. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}*_]/gu, "")
    .toLowerCase();

export const brandIn = (text: string) => brandPattern.exec(plain(text))?.[0];

/** The first copy of the patient file is free by law, so a sentence about it may say so. */
export const salesWordsIn = (text: string) =>
  plain(text)
    .split(/[.!?]\s/)
    .flatMap((sentence) =>
      (sentence.match(salesPattern) ?? []).filter((word) => word !== "gratis" || !/kopie|afschrift/.test(sentence)),
    );

export const mentionsPrice = (text: string) => /€|\d\s?euro?\b|\{kennismaking\}/i.test(text);

export const isUnofficialTitle = (title: string) =>
  /(?:esthetisch|cosmetisch)e?\s+(?:arts|geneesheer|dokter)/i.test(title);
