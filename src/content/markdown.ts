import { findPhoneNumbersInText } from "libphonenumber-js/max";
import MarkdownIt from "markdown-it";
import { emailParts, hyphenate } from "./long-words.ts";
import { type Fact, type Facts, fillPlaceholders } from "./placeholders.ts";

// Paragraphs, lists, headings, emphasis and links. Everything else, HTML included, stays text.
const markdown = new MarkdownIt("zero").enable([
  "list",
  "heading",
  "newline",
  "escape",
  "emphasis",
  "link",
  "autolink",
]);
// Every link is parsed, so that the content check can name a bad one. Rendering lets only safe ones through.
markdown.validateLink = () => true;
const { escapeHtml } = markdown.utils;

export const isSafeLink = (href: string) => /^(?:https?:\/\/[^/]|mailto:.|tel:.|\/(?!\/)|#)/i.test(href);

// In "+ 21% btw" and "2*50 euro" the signs are meant as typed.
const parse = (source: string) => markdown.parse(source.replace(/(?<=^ *)\+|(?<=\d)\*(?=\d)/gm, "\\$&"), {});

const inlineTokens = (source: string) => parse(source).flatMap((block) => block.children ?? []);

export const linksIn = (source: string) =>
  inlineTokens(source).flatMap((token) => (token.type === "link_open" ? [String(token.attrGet("href"))] : []));

/** `base` is the site's subfolder, which goes before links to its own pages. */
export function renderMarkdown(source: string, facts: Facts, base: string): string {
  const blocks = parse(source);
  for (const block of blocks) {
    // The page owns the outline, so any heading in a text is a small one.
    if (block.type.startsWith("heading")) block.tag = "h3";
    let inLink = false;
    for (const token of block.children ?? []) {
      if (token.type.startsWith("link")) inLink = token.type === "link_open";
      if (token.type === "link_open") {
        const href = String(token.attrGet("href"));
        token.attrs = isSafeLink(href) ? [["href", href.startsWith("/") ? base + href : href]] : [];
      }
      if (token.type !== "text") continue;
      // Facts go in after parsing, so that a name with an asterisk is not read as Markdown.
      token.type = "html_inline";
      const html = escapeHtml(hyphenate(token.content));
      token.content = fillPlaceholders(inLink ? html : linkPhoneNumbers(html), facts, (fact) => factHtml(fact, inLink));
    }
  }
  return markdown.renderer.render(blocks, markdown.options, {});
}

function factHtml({ text, href }: Fact, inLink: boolean) {
  const html = (href?.startsWith("mailto:") ? emailParts(text) : [text]).map(escapeHtml).join("<wbr>");
  return href && !inLink ? `<a href="${escapeHtml(href)}">${html}</a>` : html;
}

/** A number typed in a text, such as that of the doctor who covers a holiday, can be tapped too. */
function linkPhoneNumbers(html: string) {
  return findPhoneNumbersInText(html, "BE").reduceRight((linked, { startsAt, endsAt, number }) => {
    const typed = html.slice(startsAt, endsAt).replaceAll(" ", "\u00a0");
    if (!/^[+(0]/.test(typed)) return linked;
    return `${linked.slice(0, startsAt)}<a href="tel:${number.number}">${typed}</a>${linked.slice(endsAt)}`;
  }, html);
}
