import { type Check, chosen } from "../fields.ts";
import { isUnofficialTitle, mentionsPrice } from "./wording.ts";

/** The checks that a schema may give to a field. */

export const legallyRequired: Check = (typed) =>
  !/[\p{L}\d]/u.test(typed) && ["launch", "De wet vraagt dit gegeven. Vul het in."];

export const officialTitle: Check = (typed) =>
  isUnofficialTitle(typed) && [
    "launch",
    `"${typed}" is geen officiële beroepstitel. Geef de titel die op uw erkenning staat.`,
  ];

export const signedOff: Check = (typed) =>
  chosen(typed) !== "ja" && [
    "launch",
    "De arts heeft deze tekst nog niet nagelezen. Lees hem na en zet dit veld op ja.",
  ];

/** For what stands on Home or in a search result. */
export const priceless: Check = (typed) =>
  mentionsPrice(typed) && ["warning", "Een prijs kan hier als reclame gelden. Laat prijzen bij de zones staan."];

/** The sample's stand-in may not go live. */
export const sampleLike =
  (pattern: RegExp): Check =>
  (typed) =>
    pattern.test(typed) && ["launch", `"${typed}" is een voorbeeld. Vervang het door uw eigen gegeven.`];

export const exampleAddress = /\.example\b|\bexample\.(?:com|org|net)\b/i;

/** "Voorbeeldstraat", "(voorbeeld)" and addresses that no patient can reach, but not the word in a sentence. */
export const notSample = sampleLike(
  new RegExp(
    `\\bvoorbeeld(?!en\\b|ig|je)\\p{L}|\\(voorbeeld\\)|(?:^|\\. )voorbeeld$|^http:|${exampleAddress.source}`,
    "iu",
  ),
);

/** What is left of a sample text once its "Voorbeeldtekst." is gone. */
export const notSampleSentence: Check = (typed) =>
  /(?<!Voorbeeldtekst\. )Hier leest u (?:welke bus of tram|waar u uw auto)/i.test(typed) && [
    "warning",
    "Dit is nog de zin uit het voorbeeld. Schrijf uw eigen tekst, of maak het veld leeg.",
  ];

/** For a sample value that may happen to be true. */
export const toConfirm =
  (pattern: RegExp, message: string): Check =>
  (typed) =>
    pattern.test(typed) && ["confirm", message];
