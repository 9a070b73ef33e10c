import type { Field as Widget } from "@sveltia/cms";
import type { Field } from "../content/fields.ts";

const placeholderHint = "De site vult `{praktijk}`, `{arts}`, `{adres}`, `{telefoon}` en `{email}` zelf in.";
const kindHints: Partial<Record<Field["kind"], string>> = {
  text: placeholderHint,
  markdown: `Opmaak: \`**vet**\`, \`- opsomming\`, \`[link](/contact)\`. ${placeholderHint}`,
};

/** Keeps text from being read as Markdown, as Sveltia does with hints. */
export const literal = (text: string) => text.replace(/[^\p{L}\p{N}\s]/gu, (sign) => `&#${sign.codePointAt(0)};`);

export const widgetsFor = (group: Field): Widget[] =>
  group.kind === "group" ? Object.entries(group.fields).map(([name, field]) => widgetFor(name, field)) : [];

function widgetFor(name: string, field: Field): Widget {
  const hint = [field.hint && literal(field.hint), kindHints[field.kind]].filter(Boolean).join(" ");
  const common = { name, label: field.label, required: field.required, hint };
  switch (field.kind) {
    case "group":
      return { ...common, widget: "object", fields: widgetsFor(field) };
    case "list": {
      const { item } = field;
      const list = { ...common, widget: "list", label_singular: item.label } as const;
      if (item.kind !== "group") return { ...list, field: widgetFor("item", item) };
      return { ...list, fields: widgetsFor(item), collapsed: true, summary: summaryOf(item.fields) };
    }
    case "choice": {
      const options = Object.entries(field.options).map(([value, label]) => ({ value, label }));
      return { ...common, widget: "select", options };
    }
    case "photo":
      return { ...common, widget: "image", choose_url: false };
    // Sveltia's rich text field rewrites Markdown, so it is typed as plain text.
    case "markdown":
    case "text":
      return { ...common, widget: "text" };
    // Prices and dates too: the number field would save 62,50 as 50.
    default:
      return { ...common, widget: "string" };
  }
}

/** The first field, and the second if it is short: a zone and its price, or a closure's two dates. */
function summaryOf(fields: Record<string, Field>) {
  const [first, second] = Object.entries(fields);
  const short = second && ["line", "value"].includes(second[1].kind);
  return `{{${first?.[0]}}}${short ? ` · {{${second[0]} | default('…')}}` : ""}`;
}
