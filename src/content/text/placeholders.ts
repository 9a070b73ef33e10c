import type { Content, Treatment } from "../site.ts";
import { formatPrice } from "../values/price.ts";

/** `items` is the same fact as a list of terms, for where there is room for one. A name is not translated. */
export type Fact = { text: string; href?: string; isName?: true; items?: [term: string, text: string][] };
export type Facts = Record<string, Fact>;

type Described = Pick<Treatment, "slug" | "title" | "duration" | "repeat">;
type Sources = Pick<Content, "practice" | "treatmentsPage"> & { treatments: Described[] };

/** "Skin booster" in a sentence, but still "PRP". */
const inSentence = (title: string) => title.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());

function generalFacts({ practice, treatmentsPage, treatments }: Sources) {
  const { name, doctor, address, phone, urgentPhone = phone, email } = practice;
  const { intake, treatmentTime } = treatmentsPage;
  const repeats = treatments.map(({ title, repeat }): [string, string] => [title, repeat.replace(/\.$/, "")]);
  return {
    praktijk: { text: name, isName: true },
    arts: { text: doctor.name, isName: true },
    adres: { text: `${address.street}, ${address.postalCode} ${address.city}`, isName: true },
    telefoon: { text: phone.display, href: `tel:${phone.international}` },
    spoednummer: { text: urgentPhone.display, href: `tel:${urgentPhone.international}` },
    email: { text: email, href: `mailto:${email}`, isName: true },
    kennismaking: { text: intake.price ? formatPrice(intake.price) : "" },
    behandelduur: { text: treatmentTime },
    behandelingen: { text: new Intl.ListFormat("nl").format(treatments.map(({ title }) => inSentence(title))) },
    herhalingen: { text: repeats.map((pair) => pair.join(": ")).join("; "), items: repeats },
  } satisfies Facts;
}

export type GeneralFacts = ReturnType<typeof generalFacts>;

// A record, so that a fact without its name here is a type error.
const generalNames = Object.keys({
  praktijk: 1,
  arts: 1,
  adres: 1,
  telefoon: 1,
  spoednummer: 1,
  email: 1,
  kennismaking: 1,
  behandelduur: 1,
  behandelingen: 1,
  herhalingen: 1,
} satisfies Record<keyof GeneralFacts, 1>);

const ownFacts = { duur: "duration", herhaling: "repeat" } as const;

/** What a treatment's own texts may use without its slug. */
export const ownNames = Object.keys(ownFacts);

export const namesOfTreatment = (slug: string) => ownNames.map((name) => `${name}-${slug}`);

export const placeholderNames = (slugs: string[]) => [...generalNames, ...slugs.flatMap(namesOfTreatment)];

/** A draft is in no list of treatments, but a text may still ask for its facts. */
export function factsOf(sources: Sources, drafts: Described[]): Facts & GeneralFacts {
  const ofTreatments = [...sources.treatments, ...drafts].flatMap((treatment) =>
    Object.entries(ownFacts).map(([name, key]) => [`${name}-${treatment.slug}`, { text: treatment[key] }] as const),
  );
  return Object.assign(Object.fromEntries(ofTreatments), generalFacts(sources));
}

export const placeholderPattern = /\{([^{}]*)\}/g;

/** `{duur}` becomes `{duur-filler}`. */
export const withOwnFacts = (text: string, slug: string) =>
  text.replace(placeholderPattern, (typed, name: string) => (ownNames.includes(name) ? `{${name}-${slug}}` : typed));

export const fillPlaceholders = (text: string, facts: Facts, show = (fact: Fact) => fact.text) =>
  text.replace(placeholderPattern, (typed, name: string) => {
    const fact = Object.hasOwn(facts, name) && facts[name];
    return fact ? show(fact) : typed;
  });
