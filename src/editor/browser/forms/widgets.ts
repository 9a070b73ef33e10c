import type { Field as Widget } from "@sveltia/cms";
import type { Field } from "../../../content/fields.ts";
import { attempt } from "../../../content/problems.ts";
import { hiddenKeys, repairKey, unreviewedDraft } from "./values.ts";

export const repairWidget = "repair";

export const formFields = (root: Field): Widget[] => [
  { name: repairKey, label: "Inhoud van het bestand", widget: repairWidget, required: false },
  ...widgetsFor(root),
  ...hiddenKeys.map((name) => ({ name, label: "Datum", widget: "hidden" as const, default: "" })),
];

/** Keeps text from being read as Markdown, as Sveltia does with hints. */
const literal = (text: string) => text.replace(/[^\p{L}\p{N}\s]/gu, (sign) => `&#${sign.codePointAt(0)};`);

const widgetsFor = (group: Field): Widget[] =>
  group.kind === "group" ? Object.entries(group.fields).map(([name, field]) => widgetFor(name, field)) : [];

function widgetFor(name: string, field: Field): Widget {
  if (field.internal) return { name, widget: "hidden", default: "" };
  // A draft may be incomplete, so it is our own checks that ask for a value.
  const common = { name, label: field.label, required: false, hint: literal(field.hint ?? "") };
  switch (field.kind) {
    case "group":
      return { ...common, required: true, widget: "object", fields: widgetsFor(field) };
    case "list": {
      const { item } = field;
      const list = { ...common, widget: "list", label_singular: item.label } as const;
      if (item.kind !== "group") return { ...list, field: widgetFor("item", item) };
      return { ...list, fields: widgetsFor(item), collapsed: true, summary: summaryOf(item.fields) };
    }
    case "choice": {
      const options = Object.entries(field.options).map(([value, label]) => ({ value, label }));
      const start = unreviewedDraft[name] ?? attempt(() => field.read("")) ?? options[0]?.value;
      return { ...common, required: true, widget: "select", options, default: String(start) };
    }
    case "photo":
      return { ...common, widget: "image", choose_url: false };
    case "markdown":
      return {
        ...common,
        widget: "richtext",
        modes: ["rich_text"],
        buttons: ["bold", "italic", "link", "heading-two", "bulleted-list", "numbered-list"],
        editor_components: [],
        // They would turn "2016. " into a list, and ":" into a menu of emoji.
        use_markdown_shortcuts: false,
        use_emoji_autocomplete: false,
      };
    case "text":
      return { ...common, widget: "text", use_emoji_autocomplete: false };
    // Prices and dates too: the number field would save 62,50 as 50.
    default:
      return { ...common, widget: "string", use_emoji_autocomplete: false };
  }
}

/** The first text, and the second if it is short: a zone and its price, or a closure's two dates. */
function summaryOf(fields: Record<string, Field>) {
  const [first, second] = Object.entries(fields).filter(([, { kind }]) => kind !== "photo");
  const short = second && ["line", "value"].includes(second[1].kind);
  return `{{${first?.[0]}}}${short ? ` · {{${second[0]} | default('…')}}` : ""}`;
}
