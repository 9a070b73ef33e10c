import { renderMarkdown } from "../../../content/text/markdown.ts";
import { cleanSource } from "../../../content/yaml.ts";

/** Gives Sveltia's text editor a clipboard with real lists, and without the tables and pictures that no page shows. */
export function pasteAsMeant(event: ClipboardEvent) {
  const { target, clipboardData } = event;
  if (!(target instanceof HTMLElement && target.isContentEditable) || !clipboardData) return;
  const [text, html] = [clipboardData.getData("text/plain"), clipboardData.getData("text/html")];
  // From another long text, which needs no help; or part of a sentence.
  if (clipboardData.types.includes("application/x-lexical-editor") || (!html && !text.includes("\n"))) return;
  const meant = new DataTransfer();
  meant.setData("text/plain", text);
  meant.setData("text/html", html ? tidied(html) : fromPlainText(text));
  Object.defineProperty(event, "clipboardData", { value: meant });
}

/** Without the soft hyphens that a page adds. */
const fromPlainText = (text: string) =>
  renderMarkdown(cleanSource(text), { facts: {}, base: "", draftLinks: new Set() }, "h2").replaceAll("\u00ad", "");

function tidied(html: string): string {
  const page = new DOMParser().parseFromString(
    html.replace(/<(?:style|img)\b[^>]*>(?:[^<]*<\/style>)?/gi, ""),
    "text/html",
  );
  const element = (name: string, ...children: (Node | string)[]) => {
    const made = page.createElement(name);
    made.append(...children);
    return made;
  };
  for (const rule of page.querySelectorAll("hr")) rule.remove();
  for (const table of page.querySelectorAll("table")) {
    const lines = [...table.rows].map(({ cells }) => [...cells].map((cell) => cell.textContent.trim()).join(" – "));
    table.replaceWith(element("p", ...lines.flatMap((line, at) => (at ? [element("br"), line] : line))));
  }
  // Word has no lists: it starts a paragraph with a bullet or a number, and tells its level in a style.
  for (const paragraph of page.querySelectorAll("p[style*='mso-list']")) {
    const sign = paragraph.querySelector("[style*='mso-list']");
    const kind = /\w[.)]/.test(sign?.textContent ?? "") ? "ol" : "ul";
    sign?.remove();
    const nested = !paragraph.getAttribute("style")?.includes("level1");
    const before = paragraph.previousElementSibling;
    const outer = before?.matches(nested ? "ol, ul" : kind) ? before : element(kind);
    const parent = nested && outer.lastElementChild;
    const list = parent ? (parent.querySelector("ol, ul") ?? parent.appendChild(element(kind))) : outer;
    list.append(element("li", ...paragraph.childNodes));
    paragraph.replaceWith(outer);
  }
  return page.body.innerHTML;
}
