import { pasteAsMeant } from "./paste.ts";

/** Per long text: the Markdown that the form holds, and how Sveltia's text editor spells that same text. */
const spellings = new WeakMap<EventTarget, { held: string; spelled: string }>();

/** The text editor respells a text as soon as it is drawn. Only a text that she changes may take that spelling. */
function keepUntouchedText(event: Event) {
  const { target, detail } = event as CustomEvent<{ value: string }>;
  const held = (target as Element).parentElement?.querySelector("textarea")?.value;
  if (!target || held === undefined) return;
  // It writes a tab or a hard space at the edge of bold words as an entity, which the site would show as typed.
  const [last, spelled] = [spellings.get(target), detail.value.replace(/&#(?:9|160);/g, " ")];
  detail.value = last?.held !== held || last.spelled === spelled ? held : spelled;
  spellings.set(target, { held: detail.value, spelled });
}

export function guardLongTexts() {
  addEventListener("Update", keepUntouchedText, { capture: true });
  addEventListener("paste", pasteAsMeant, { capture: true });
}
