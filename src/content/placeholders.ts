import type { Content } from "./site.ts";
import { formatPrice } from "./values/price.ts";

export type Fact = { text: string; href?: string };
export type Facts = Record<string, Fact>;

const general = {
  praktijk: ({ practice }) => ({ text: practice.name }),
  arts: ({ practice }) => ({ text: practice.doctor.name }),
  adres: ({ practice: { address } }) => ({ text: `${address.street}, ${address.postalCode} ${address.city}` }),
  telefoon: ({ practice: { phone } }) => ({ text: phone.display, href: `tel:${phone.international}` }),
  email: ({ practice: { email } }) => ({ text: email, href: `mailto:${email}` }),
  kennismaking: ({ treatmentsPage }) => ({ text: formatPrice(treatmentsPage.intake.price) }),
  behandelduur: ({ treatmentsPage }) => ({ text: treatmentsPage.treatmentTime }),
} satisfies Record<string, (content: Content) => Fact>;

export type GeneralFacts = Record<keyof typeof general, Fact>;

const perTreatment = { duur: "duration", herhaling: "repeat" } as const;

export const placeholderNames = (slugs: string[]) => [
  ...Object.keys(general),
  ...slugs.flatMap((slug) => Object.keys(perTreatment).map((prefix) => `${prefix}-${slug}`)),
];

export function factsOf(content: Content): Facts & GeneralFacts {
  return Object.fromEntries([
    ...Object.entries(general).map(([name, fact]) => [name, fact(content)]),
    ...content.treatments.flatMap((treatment) =>
      Object.entries(perTreatment).map(([prefix, key]) => [`${prefix}-${treatment.slug}`, { text: treatment[key] }]),
    ),
  ]);
}

export const placeholderPattern = /\{([^{}]*)\}/g;

export const fillPlaceholders = (text: string, facts: Facts, show = (fact: Fact) => fact.text) =>
  text.replace(placeholderPattern, (typed, name: string) => {
    const fact = facts[name];
    return fact ? show(fact) : typed;
  });
