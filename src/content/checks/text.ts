import { isProse, type Leaf } from "../fields.ts";
import type { Finding } from "../problems.ts";
import { isSafeLink, type Markup } from "../text/markdown.ts";
import { placeholderPattern } from "../text/placeholders.ts";
import { exampleAddress } from "./field-checks.ts";
import { brandIn, salesWordsIn } from "./wording.ts";

/** What holds for every text, whichever field it is in. */
export function* checkText(text: string, field: Leaf): Generator<Finding> {
  const brand = !field.mayNameBrand && brandIn(text);
  if (brand) yield ["error", `De merknaam "${brand}" mag niet op de site. Schrijf spierontspanner of filler.`];
  if (!isProse(field) && field.kind !== "fact") return;

  for (const word of salesWordsIn(text)) {
    if (word === "gratis" && field.mayBeFree) continue;
    yield ["warning", `"${word}" klinkt als reclame, en reclame is verboden. Kies een neutraal woord.`];
  }
  if (field.kind === "fact") {
    for (const [typed] of text.matchAll(placeholderPattern)) {
      yield ["error", `${typed} werkt niet in dit veld. Schrijf de tekst voluit.`];
    }
  }
  if (/[{}]/.test(text.replace(placeholderPattern, ""))) {
    yield ["error", "Er staat een accolade te veel of te weinig. Een gegeven schrijft u zo: {telefoon}."];
  }
}

/** Parts of the sample that were copied into a text. */
export function* checkLeftovers(text: string, field: Leaf): Generator<Finding> {
  if (field.mayNameBrand) return;
  const sample = /Voorbeeld(?:praktijk|straat|gemeente)|A\. Voorbeeld/.exec(text)?.[0];
  if (sample) yield ["launch", `"${sample}" is een voorbeeld. Vervang het door uw eigen gegeven.`];
  const address = text.split(/[\s()<>]/).find((word) => exampleAddress.test(word));
  if (address)
    yield ["warning", `"${address}" is een voorbeeldadres en bestaat niet. Vervang het door een echt adres.`];
}

export function* checkMarkup({ links, strayMarks }: Markup): Generator<Finding> {
  for (const href of links) {
    if (isSafeLink(href) && !href.includes("%7B")) continue;
    yield ["error", `De link "${href}" is niet geldig. Schrijf hem voluit, met https://, mailto:, tel: of / vooraan.`];
  }
  for (const words of strayMarks) {
    yield [
      "warning",
      `De tekens in "${words}" komen zo op de site. Vet schrijft u **zo**, met een spatie eromheen, en een link [zo](/contact).`,
    ];
  }
}
