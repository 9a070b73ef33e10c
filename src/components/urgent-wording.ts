// The owner writes the urgent texts. These rules keep them safe, whatever she leaves out or puts in.

import type { Site } from "../content/site.ts";
import { markupOf, numbersIn } from "../content/text/markdown.ts";
import { phonesIn } from "../content/text/typed-phones.ts";

const replacePhones = (text: string, phones: { typed: string }[], instead: string) =>
  phones.reduce((rest, { typed }) => rest.replace(typed, instead), text);

/** 1733 is the GP on call, for what is not urgent. */
const names1733 = (text: string) => /(?<!\d)(?:32)?17 ?33(?!\d)/.test(replacePhones(text, phonesIn(text), ""));

export const linksTo1733 = (text: string) =>
  markupOf(text).links.filter((href) => /^tel:/i.test(href) && names1733(href.replaceAll("%20", "")));

/** Paper and a computer cannot dial, so a link such as "bel hem" also shows its number. */
export const withNumbersInSight = (text: string) =>
  text.replace(/\[([^[\]{\d]*)\]\(tel:([^()]*)\)/gi, "[$1\u00a0($2)](tel:$2)");

/** Short numbers, such as 112 and 1733, reach no doctor who covers. */
const reachesDoctor = (cover: string) =>
  cover.includes("{spoednummer}") || numbersIn(cover).some((href) => href.replace(/\D/g, "").length > 6);

const warnOff1733 = (text: string) => (names1733(text) ? `${text}\nBel voor deze klachten niet naar 1733.` : text);

/** A closure's cover, for a patient who needs a doctor at once. */
export function coverAtOnce(cover: string) {
  if (reachesDoctor(cover)) return warnOff1733(cover);
  return `${names1733(cover) ? "" : cover}\n\n**Ga met deze klachten meteen naar de spoeddienst.**`;
}

/** The advice for that patient always keeps the emergency department. */
export function adviceAtOnce(advice: string) {
  const keepsIt = /\bspoed(?:dienst|gevallen|afdeling|opname)|naar (?:de )?spoed\b/i.test(advice);
  return warnOff1733(advice) + (keepsIt ? "" : "\n\nGeen antwoord? Ga meteen naar de spoeddienst.");
}

/** A summary that leaves out the signs of a stroke takes them from the 112 card. */
export function summaryOf({ urgentSummary, warningSigns }: Site["consultation"]) {
  const namesStroke = (text: string) => /scheve|scheef|beroerte|krachtverlies|verlam/i.test(text);
  const missing = namesStroke(urgentSummary) ? [] : warningSigns.emergency.filter(namesStroke);
  return [...missing.map((sign) => `Bel [112](tel:112) bij ${sign.replace(/\.$/, "")}.`), urgentSummary].join("\n\n");
}

/** A text for when the practice is closed: it no longer gives the practice's own numbers. */
export function withoutOwnNumbers(text: string, { telefoon, spoednummer }: Site["facts"]) {
  const instead = "het nummer van de vervanger";
  const ownIn = (part: string) => phonesIn(part).filter(({ href }) => [telefoon.href, spoednummer.href].includes(href));
  const unlinked = text.replace(/\[[^[\]]*\]\(tel:[^()]*\)|<tel:[^<>]*>/gi, (link) =>
    ownIn(link).length ? instead : link,
  );
  return replacePhones(unlinked, ownIn(unlinked), instead).replace(/\{(?:telefoon|spoednummer)\}/g, instead);
}
