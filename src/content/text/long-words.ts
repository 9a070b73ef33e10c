const addressOrPlaceholder = /[@/{]|\.\p{L}/u;

const withSeams = (words: string) =>
  words.replace(/\p{L}{20,}/gu, (word) => word.replace(/(gegevens|ings|heids|register)(?=\p{L}{5})/giu, "$1\u00ad"));

/** Adds soft hyphens at the seams of very long compounds, for browsers without a Dutch hyphenation list. */
export const hyphenate = (text: string) =>
  text.replace(/\S{20,}/g, (words) => (addressOrPlaceholder.test(words) ? words : withSeams(words)));

/** The parts between which an e-mail address may wrap. The last dot stays with its domain. */
export const emailParts = (email: string) => email.split(/(?<=@)|(?=\..*\.)/);
