/** Belgium bans advertising for these treatments and their products: see docs/law.md. */

const words = (list: string) => list.split(/\s+/).join("|");

// A brand counts inside a compound too, as in "babybotox". Three are also part of ordinary words ("Bodysport").
const brandPattern = new RegExp(
  `${words(`botox botoks vistabel azzalure bocouture xeomin alluzience letybo nuceiva relfydess botulax daxxify
    juvederm volbella skinvive restylane belotero teosyal teoxane stylage profhilo radiesse sculptra ellanse saypha
    revolax sunekos jalupro`)}|(?<![a-z])(?:${words("dysport voluma volite")})`,
);

// "Actie" and "korting" also end harmless words ("reactie", "verkorting"), so their compounds are listed.
const occasions = words(`zomer winter lente herfst najaars voorjaars kerst paas eindejaars nieuwjaars valentijns
  moederdag openings introductie kennismakings welkomst studenten vrienden duo combi maand prijs kortings promo`);
const salesPattern = new RegExp(
  `\\b(?:(?:${occasions})?(?:${words("acties? korting(?:en)? promo(?:ties?)? aanbieding(?:en)?")})|${words(
    `gratis voordelige? goedkoop goedkope cadeaubon(?:nen)? pakketprijs pakketprijzen de\\sbeste garanties?
    pijnloos pijnloze risicoloos risicoloze`,
  )})\\b`,
  "g",
);

/** Lower case, without accents, soft hyphens or emphasis marks. */
export const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}*_]/gu, "")
    .toLowerCase();

export const brandIn = (text: string) => brandPattern.exec(plain(text))?.[0];

/** The first copy of the patient file is free by law, and parking is no care, so a sentence about those may say so. */
export const salesWordsIn = (text: string) =>
  plain(text)
    .split(/[.!?]\s/)
    .flatMap((sentence) =>
      (sentence.match(salesPattern) ?? []).filter(
        (word) => word !== "gratis" || !/kopie|afschrift|parke+r|parking/.test(sentence),
      ),
    );

export const mentionsPrice = (text: string) => /€|\d\s?euro?\b|\{kennismaking\}/i.test(text);

export const isUnofficialTitle = (title: string) =>
  /(?:esthetisch|cosmetisch)e?\s+(?:arts|geneesheer|dokter)/i.test(title);
