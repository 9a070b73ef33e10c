import { numbersIn } from "../content/markdown.ts";
import type { Site } from "../content/site.ts";
import { phonesIn } from "../content/typed-phones.ts";

// The owner writes the urgent texts. These rules keep them safe, whatever she leaves out or puts in.

const phoneLink = /\[([^[\]]*)\]\(tel:[^()]*\)|<tel:([^<>]*)>/g;

/** 1733 is the GP on call, for what is not urgent. */
export const names1733 = (text: string) => /(?<!\d)1733(?!\d)/.test(text);

export const without1733Link = (text: string) =>
  text.replace(phoneLink, (link, label, bare) => (/tel:\D*1733\D*$/.test(link) ? (label ?? bare) : link));

/** Whether a cover gives a number on which a doctor can be reached at once. */
export const reachesDoctor = (cover: string) =>
  cover.includes("{spoednummer}") || numbersIn(cover).some((href) => href.replace(/\D/g, "").length > 4);

export const namesEmergencyDepartment = (text: string) =>
  /\bspoed(?:dienst|gevallen|afdeling|opname)|naar (?:de )?spoed\b/i.test(text);

export const namesStroke = (text: string) => /scheve mond|scheef|beroerte|krachtverlies|verlam/i.test(text);

/** The text for when the practice is closed: it no longer gives the practice's own numbers. */
export function withoutOwnNumbers(text: string, { telefoon, spoednummer }: Site["facts"]) {
  const instead = "het nummer van de vervanger";
  const own = ({ href }: { href: string }) => href === telefoon.href || href === spoednummer.href;
  const unlinked = text.replace(phoneLink, (link) => (phonesIn(link).some(own) ? instead : link));
  return phonesIn(unlinked)
    .filter(own)
    .reduce((rest, { typed }) => rest.replace(typed, instead), unlinked)
    .replace(/\{(?:telefoon|spoednummer)\}/g, instead);
}
