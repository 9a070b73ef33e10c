import MarkdownIt from "markdown-it";
import { emailParts, hyphenate } from "./long-words.ts";
import { type Fact, type Facts, fillPlaceholders } from "./placeholders.ts";
import { asMeant } from "./typed-markdown.ts";
import { phonesIn } from "./typed-phones.ts";

// Paragraphs, lists, headings, emphasis and links. Everything else, HTML included, stays text.
const rules = ["list", "heading", "newline", "escape", "emphasis", "link", "autolink"];
const markdown = new MarkdownIt("zero", { breaks: true }).enable(rules);
// Every link is parsed, so that the content check can name a bad one. Rendering lets only safe ones through.
markdown.validateLink = () => true;
const { escapeHtml } = markdown.utils;

export const isSafeLink = (href: string) => /^(?:https?:\/\/[^/]|mailto:.|tel:.|\/(?!\/)|#)/i.test(href);

const parse = (source: string) => markdown.parse(asMeant(source), {});

/** A text's links, and the marks that would show on the site because they format nothing. */
export type Markup = { links: string[]; strayMarks: string[] };

export function markupOf(source: string): Markup {
  const tokens = parse(source).flatMap((block) => block.children ?? []);
  return {
    links: tokens.flatMap((token) => (token.type === "link_open" ? [String(token.attrGet("href"))] : [])),
    strayMarks: tokens.flatMap(({ type, content }) =>
      type === "text" ? (/.{0,20}(?:\*\*|__|\] ?\().{0,20}/.exec(content)?.[0].trim() ?? []) : [],
    ),
  };
}

/** The numbers that a text makes tappable, by a link or by being typed in full. */
export const numbersIn = (source: string) => [
  ...new Set([
    ...markupOf(source).links.filter((href) => href.startsWith("tel:")),
    ...phonesIn(source.replace(/\[[^[\]]*\]\(tel:[^()]*\)/g, "")).map(({ href }) => href),
  ]),
];

export type Surroundings = {
  facts: Facts;
  /** The site's subfolder, which goes before links to its own pages. */
  base: string;
  /** Links to what is not published. They become plain text. */
  draftLinks: ReadonlySet<string>;
};

/** The page owns the outline, so every heading in a text has the one level that it gives. */
export function renderMarkdown(source: string, { facts, base, draftLinks }: Surroundings, heading = "h3"): string {
  const blocks = parse(withFactLists(source, facts));
  for (const [index, block] of blocks.entries()) {
    if (block.type.startsWith("heading")) block.tag = heading;
    // An item shows the number that was typed. Only "1." on every line counts by itself, as in any Markdown.
    const follows = block.type === "list_item_open" && blocks[index - 1]?.type === "list_item_close";
    if (follows && block.info && block.info !== "1") block.attrSet("value", block.info);
    let link: "none" | "shown" | "dropped" = "none";
    for (const token of block.children ?? []) {
      if (token.type === "link_open") {
        const href = String(token.attrGet("href"));
        link = isSafeLink(href) && !draftLinks.has(href) ? "shown" : "dropped";
        token.attrs = [["href", href.startsWith("/") ? base + href : href]];
      }
      if (token.type.startsWith("link")) token.hidden = link === "dropped";
      if (token.type === "link_close") link = "none";
      if (token.type !== "text") continue;
      // Facts go in after parsing, so that a name with an asterisk is not read as Markdown.
      token.type = "html_inline";
      const html = escapeHtml(hyphenate(token.content));
      const inLink = link === "shown";
      token.content = fillPlaceholders(inLink ? html : linkPhoneNumbers(html), facts, (fact) => factHtml(fact, inLink));
    }
  }
  // A page shows line breaks as typed, so the HTML may hold none of its own.
  return markdown.renderer.render(blocks, markdown.options, {}).replaceAll("\n", "");
}

/** A fact that is a list, on a line of its own, shows as one. */
function withFactLists(source: string, facts: Facts) {
  const literal = (text: string) => text.replace(/\s+/g, " ").replace(/[\\*_[\]<]/g, "\\$&");
  return source.replace(/^\{([^{}]*)\}\.? *$/gm, (typed, name: string) => {
    const items = facts[name]?.items?.map(([term, text]) => `- **${literal(term)}:** ${literal(text)}.`);
    return items ? `\n${items.join("\n")}\n` : typed;
  });
}

function factHtml({ text, href, isName }: Fact, inLink: boolean) {
  const parts = href?.startsWith("mailto:") ? emailParts(text) : [text];
  const words = parts.map(escapeHtml).join("<wbr>").replaceAll("\n", "<br>");
  const html = isName ? `<span translate="no">${words}</span>` : words;
  return href && !inLink ? `<a href="${escapeHtml(href)}">${html}</a>` : html;
}

/** A number typed in a text, such as that of the doctor who covers a holiday, can be tapped too. */
const linkPhoneNumbers = (html: string) =>
  phonesIn(html).reduceRight(
    (linked, { typed, end, href }) =>
      `${linked.slice(0, end - typed.length)}<a href="${href}">${typed.replaceAll(" ", "\u00a0")}</a>${linked.slice(end)}`,
    html,
  );
