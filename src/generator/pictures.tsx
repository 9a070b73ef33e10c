import { create, type Font } from "fontkit";
import { renderToStaticMarkup } from "react-dom/server";
import sharp from "sharp";
import { Face } from "../illustrations/Face.tsx";
import { Favicon } from "../illustrations/Favicon.tsx";
import { accent, brand, ink, page } from "../illustrations/palette.ts";
import { type Files, remembered } from "./assets.ts";
import { fontFile } from "./fonts.ts";

export const sharePicture = { file: "delen.png", width: 1200, height: 630 };

type LineProps = { font: Font; text: string; size: number; y: number; fill: string };

/** Text as outlines, so that the picture does not depend on the fonts of the machine. Long text shrinks to fit. */
function Line({ font, text, size, y, fill }: LineProps) {
  const run = font.layout(text);
  const scale = Math.min(size / font.unitsPerEm, 580 / run.advanceWidth);
  let x = 0;
  const outlines = run.glyphs.map((glyph, index) => {
    const outline = glyph.path.translate(x, 0).toSVG();
    x += run.positions[index]?.xAdvance ?? 0;
    return outline;
  });
  return <path d={outlines.join("")} fill={fill} transform={`translate(80 ${y}) scale(${scale} ${-scale})`} />;
}

/** The icons and the share picture. */
export const buildPictures = remembered(async (eyebrow: string, name: string, doctor: string): Promise<Files> => {
  const serif = create(await fontFile("Fraunces")) as Font;
  const sans = create(await fontFile("Figtree")) as Font;
  const share = renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" width={sharePicture.width} height={sharePicture.height} aria-hidden="true">
      <path d="M0 0h1200v630H0z" fill={page} />
      <path d="M730 630V290a210 210 0 0 1 420 0v340z" fill={brand} />
      <g transform="translate(750 136) scale(.95)">
        <Face />
      </g>
      <Line font={sans} text={eyebrow} size={30} y={250} fill={accent} />
      <Line font={serif} text={name} size={76} y={340} fill={ink} />
      <Line font={sans} text={doctor} size={30} y={405} fill={ink} />
    </svg>,
  );
  const favicon = renderToStaticMarkup(<Favicon />);
  const icon = (size: number) => sharp(Buffer.from(favicon)).resize(size);
  return new Map<string, string | Uint8Array>([
    ["favicon.svg", favicon],
    ["favicon.png", await icon(96).png().toBuffer()],
    ["apple-touch-icon.png", await icon(180).flatten({ background: page }).png().toBuffer()],
    [sharePicture.file, await sharp(Buffer.from(share)).png().toBuffer()],
  ]);
});
