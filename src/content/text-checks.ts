import type { Field } from "./fields.ts";
import { isSafeLink, linksIn } from "./markdown.ts";
import { placeholderPattern } from "./placeholders.ts";
import type { Severity } from "./problems.ts";
import { brandIn, isUnofficialTitle, mentionsPrice, salesWordsIn } from "./wording.ts";

export type Known = { placeholders: string[]; pagePaths: string[] };

type Finding = [Severity, string];

/** What a schema cannot say of one text: the law, the launch, and references to the rest of the site. */
export function* checkText(text: string, field: Field, file: string, key: string, known: Known): Generator<Finding> {
  if (key === "reviewed" && !/^(?:ja|true|yes)$/i.test(text)) {
    yield ["launch", "De arts heeft deze tekst nog niet nagelezen. Lees hem na en zet dit veld op ja."];
  }
  if (field.legal && !/[\p{L}\d]/u.test(text)) yield ["launch", "De wet vraagt dit gegeven. Vul het in."];
  const doubt = field.doubt?.(text);
  if (doubt) yield ["warning", doubt];
  const sample = field.sample?.test(text)
    ? text
    : /Voorbeeld(?:praktijk|straat|gemeente)|A\. Voorbeeld/.exec(text)?.[0];
  if (sample) yield ["launch", `"${sample}" is een voorbeeld. Vervang het door uw eigen gegeven.`];
  if (key === "doctor.title" && isUnofficialTitle(text)) {
    yield ["launch", `"${text}" is geen officiële beroepstitel. Geef de titel die op uw erkenning staat.`];
  }

  const brand = brandIn(text);
  if (brand) yield ["error", `De merknaam "${brand}" mag niet op de site. Schrijf spierontspanner of filler.`];
  if (field.kind === "value" || field.kind === "photo" || field.kind === "choice") return;

  for (const word of salesWordsIn(text)) {
    yield ["warning", `"${word}" klinkt als reclame, en reclame is verboden. Kies een neutraal woord.`];
  }
  if ((key === "description" || file === "pages/home.yaml") && mentionsPrice(text)) {
    yield ["warning", "Een prijs kan hier als reclame gelden. Laat prijzen bij de behandelingen staan."];
  }
  for (const [typed, name = ""] of text.matchAll(placeholderPattern)) {
    if (field.kind === "fact") yield ["error", `${typed} werkt niet in dit veld. Schrijf de tekst voluit.`];
    else if (!known.placeholders.includes(name)) {
      yield ["error", `${typed} bestaat niet. Kies uit: ${known.placeholders.map((each) => `{${each}}`).join(", ")}.`];
    }
  }
  if (/[{}]/.test(text.replace(placeholderPattern, ""))) {
    yield ["error", "Er staat een accolade te veel of te weinig. Een gegeven schrijft u zo: {telefoon}."];
  }
  if (field.kind === "markdown") for (const href of linksIn(text)) yield* checkLink(href, known);
}

function* checkLink(href: string, { pagePaths }: Known): Generator<Finding> {
  if (!isSafeLink(href) || href.includes("%7B")) {
    yield ["error", `De link "${href}" is niet geldig. Schrijf hem voluit, met https://, mailto:, tel: of / vooraan.`];
  } else if (href.startsWith("/") && !pagePaths.includes(href.replace(/#.*/, ""))) {
    yield ["error", `De pagina "${href}" bestaat niet. Kies uit: ${pagePaths.join(", ")}.`];
  }
}
