import { priceless } from "../checks/field-checks.ts";
import { type Check, group, list, optional, required } from "../fields.ts";
import { numbersIn } from "../text/markdown.ts";
import { readDate } from "../values/date.ts";

const givesNumber: Check = (typed) =>
  !!typed &&
  !numbersIn(typed).length &&
  !/\b1733\b|\{spoednummer\}/.test(typed) && [
    "warning",
    "Hier staat geen telefoonnummer van een vervanger. Wie ongerust is, ziet deze tekst in plaats van uw nummer.",
  ];

const refuseBackwards = ({ from, until }: { from: string; until: string }) =>
  until < from ? "De laatste dag ligt vóór de eerste dag. Kijk de datums na." : undefined;

const closure = group(
  "Sluiting",
  {
    from: required("value", "Eerste dag gesloten", { hint: "Zoals 21/07/2027.", read: readDate }),
    until: required("value", "Laatste dag gesloten", { read: readDate }),
    cover: required("markdown", "Wie vervangt u?", {
      hint: "Bij wie kunnen patiënten terecht, en op welk nummer? Dit staat dan ook bij de dringende hulp.",
      checks: [givesNumber],
    }),
    announceFrom: optional("value", "Melding tonen vanaf", {
      hint: "Leeg betekent: vanaf de eerste dag van de sluiting.",
      read: readDate,
    }),
  },
  {
    refuse: ({ from, until, announceFrom = from }) =>
      refuseBackwards({ from, until }) ??
      (announceFrom > from
        ? "De melding begint pas na de eerste dag van de sluiting. Kies een vroegere datum."
        : undefined),
  },
);

const announcement = group(
  "Mededeling",
  {
    title: required("line", "Kop"),
    from: required("value", "Eerste dag zichtbaar", { hint: "Zoals 21/07/2027.", read: readDate }),
    until: required("value", "Laatste dag zichtbaar", { read: readDate }),
    text: optional("markdown", "Tekst"),
  },
  { refuse: refuseBackwards },
);

export const closures = group("Sluitingen", {
  closures: list("Sluitingen", closure, {
    hint: "De melding verschijnt en verdwijnt vanzelf, op elke pagina.",
    optional: true,
  }),
  announcements: list("Mededelingen", announcement, {
    hint: "Voor ander nieuws, zoals een verhuizing of werken in de straat.",
    checks: [priceless],
    optional: true,
  }),
});
