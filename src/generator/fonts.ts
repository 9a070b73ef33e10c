import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import subsetFont from "subset-font";
import { assetName, remembered } from "./assets.ts";

/** Dutch and French. It is fixed, so that a change of text does not make visitors fetch the fonts again. */
const characters = `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 \u00a0àâäçéèêëîïóôöùûüœÀÇÉÈÊËŒ«»….,:;!?'"‘’“”()/-–&@%+€©·_`;

/**
 * `fallback` is a system font scaled to the same measures, so that nothing moves when the real font arrives.
 * `scale` is the ratio of their widths over Dutch text.
 */
const faces = [
  {
    family: "Fraunces",
    weight: 400,
    ascent: 0.978,
    descent: 0.255,
    scale: 1.153,
    fallback: ["Times New Roman", "Liberation Serif"],
  },
  {
    family: "Figtree",
    weight: 400,
    ascent: 0.95,
    descent: 0.25,
    scale: 1.004,
    fallback: ["Arial", "Liberation Sans", "Roboto"],
  },
  {
    family: "Figtree",
    weight: 600,
    ascent: 0.95,
    descent: 0.25,
    scale: 0.954,
    fallback: ["Arial Bold", "Liberation Sans Bold", "Roboto Bold"],
  },
];

export function fontFile(family: string, weight: number, subset = "latin") {
  const name = family.toLowerCase();
  return readFile(
    createRequire(import.meta.url).resolve(`@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff`),
  );
}

export const buildFonts = remembered((base: string) =>
  Promise.all(
    faces.map(async ({ family, weight, ascent, descent, scale, fallback }) => {
      const options = { targetFormat: "woff2", keepFeatures: ["kern"], noHinting: true } as const;
      const contents = await subsetFont(await fontFile(family, weight), characters, options);
      const file = assetName(family.toLowerCase(), "woff2", contents);
      const percent = (ratio: number) => `${(ratio * 100).toFixed(1)}%`;
      const css = `
        @font-face {
          font-family: ${family};
          font-weight: ${weight};
          font-display: swap;
          src: url(${base}/${file});
        }
        @font-face {
          font-family: "${family} fallback";
          font-weight: ${weight};
          src: ${fallback.map((name) => `local("${name}")`)};
          size-adjust: ${percent(scale)};
          ascent-override: ${percent(ascent / scale)};
          descent-override: ${percent(descent / scale)};
          line-gap-override: 0%;
        }`;
      return { file, contents, css };
    }),
  ),
);

/** For the editor's preview. Cutting them would hold up its start, so they are whole, with the same features left out. */
export async function inlineFonts() {
  const rules = faces.map(
    async ({ family, weight }) => `
      @font-face {
        font-family: ${family};
        font-weight: ${weight};
        font-feature-settings: "liga" 0, "calt" 0;
        src: url(data:font/woff;base64,${(await fontFile(family, weight)).toString("base64")});
      }`,
  );
  return (await Promise.all(rules)).join("");
}
