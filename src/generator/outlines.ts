import { create, type Font } from "fontkit";
import { remembered } from "./assets.ts";
import { fontFile } from "./fonts.ts";

/** Text as an SVG path with an em of 1000, so that a picture does not depend on the fonts of the machine. */
export const typesetter = remembered(async (family: string) => {
  const subsets = ["latin", "latin-ext"].map(async (subset) => create(await fontFile(family, 400, subset)) as Font);
  const fonts = await Promise.all(subsets);
  const fontFor = (letter: string) => fonts.find((font) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));

  const word = remembered((text: string) => {
    const runs: { font: Font; text: string }[] = [];
    for (const typed of text) {
      // A letter that no subset has loses its accent, or is left out: never a box.
      const letter = [typed, ...typed.normalize("NFKD")].find(fontFor) ?? "";
      const [font, last] = [fontFor(letter), runs.at(-1)];
      if (last && last.font === font) last.text += letter;
      else if (letter && font) runs.push({ font, text: letter });
    }
    let [path, width] = ["", 0];
    for (const { font, text } of runs) {
      const { glyphs, positions } = font.layout(text);
      const toThousand = 1000 / font.unitsPerEm;
      for (const [index, glyph] of glyphs.entries()) {
        path += glyph.path.scale(toThousand, -toThousand).translate(width, 0).toSVG();
        width += (positions[index]?.xAdvance ?? 0) * toThousand;
      }
    }
    return { path, width };
  });

  /** The words of `text` in lines of at most `ems`, each word with its place in thousandths of an em. */
  return (text: string, ems: number) => {
    const lines: { width: number; words: { path: string; x: number }[] }[] = [];
    for (const { path, width } of text
      .replaceAll("\u00ad", "")
      .split(/\s+/)
      .map((each) => word(each))) {
      const line = lines.at(-1);
      const x = line ? line.width + 240 : 0;
      if (!line || x + width > ems * 1000) lines.push({ width, words: [{ path, x: 0 }] });
      else Object.assign(line, { width: x + width, words: [...line.words, { path, x }] });
    }
    return lines;
  };
});
