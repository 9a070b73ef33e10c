/** Rewrites what people type and paste into the Markdown that they mean. */

// The private-use characters are Word's bullets, from the Symbol and Wingdings fonts.
const bullet = /^([ \t]*)(?:([•·●▪■‣⁃∙➢➤►✓✔❖\uf0b7\uf0a7\uf0d8\uf0fc\uf076◦○□])[ \t]*|([–—])[ \t]+|([o§])\t)(?=\S)/u;

function withPastedLists(source: string) {
  let first: { indent: number; hollow: boolean } | undefined;
  const lines = source.split("\n").map((line) => {
    const [typed, indent = "", ...signs] = bullet.exec(line) ?? [];
    if (typed) {
      const hollow = /[o◦○]/.test(signs.join(""));
      first ??= { indent: indent.length, hollow };
      const nested = indent.length > first.indent || (hollow && !first.hollow);
      return `${nested ? "  " : ""}- ${line.slice(typed.length)}`;
    }
    if (!first || /^[ \t]+\S/.test(line)) return line;
    // A word processor leaves no blank line after a list.
    first = undefined;
    return `\n${line}`;
  });
  return lines.join("\n");
}

/** `**Let op: **niet`: Markdown wants the space outside the marks. */
const withSpacesOutsideBold = (source: string) =>
  source.replace(/\*\*([^*\n]+)\*\*/g, (typed, inner: string) => {
    const words = inner.trim();
    return words ? inner.replace(words, () => `**${words}**`) : typed;
  });

export const asMeant = (source: string) =>
  withSpacesOutsideBold(withPastedLists(source.replace(/[\v\u2028]/g, "\n").replaceAll("\u2029", "\n\n")))
    // In "+ 21% btw" and "2*50 euro" the signs are meant as typed.
    .replace(/^( *)\+/gm, "$1\\+")
    .replace(/(?<=\d)\*(?=\d)/g, "\\*")
    // A year that starts a line is no list number.
    .replace(/^( *(?:- )?\d{3,9})([.)])(?=\s|$)/gm, "$1\\$2")
    .replace(/(?<=\]\(tel:)[\d +./-]+(?=\))/g, (number) => number.replace(/[^\d+]/g, ""));
