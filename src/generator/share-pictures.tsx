import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import sharp from "sharp";
import type { Photo } from "../content/disk/photos.ts";
import type { SceneDrawing } from "../content/drawings.ts";
import { generatedFiles } from "../content/paths.ts";
import type { Route } from "../content/routes.ts";
import { nameAndTitle, type Site } from "../content/site.ts";
import { Face } from "../illustrations/Face.tsx";
import { accent, blush, brand, ink, page } from "../illustrations/palette.ts";
import { Scene } from "../illustrations/Scene.tsx";
import { assetName, type Files, remembered } from "./assets.ts";
import { typesetter } from "./outlines.ts";
import { decode } from "./photos.ts";

export const shareSize = { width: 1200, height: 630 };

type Card = { eyebrow: string; title: string; byline: string; drawing?: SceneDrawing; logo?: Photo };

const column = { left: 80, top: 170, width: 600, height: 420 };

const svg = (size: { width: number; height: number }, children: ReactNode) =>
  Buffer.from(
    renderToStaticMarkup(
      <svg xmlns="http://www.w3.org/2000/svg" width={size.width} height={size.height} aria-hidden="true">
        {children}
      </svg>,
    ),
  );

/** All but the text, drawn once for the many articles that share it. */
const ground = remembered(async (drawing?: SceneDrawing, logo?: Photo) => {
  const picture = svg(
    shareSize,
    <>
      <path d="M0 0h1200v630H0z" fill={page} />
      <path d="M730 630V290a210 210 0 0 1 420 0v340z" fill={drawing ? blush : brand} />
      {drawing ? (
        <svg x={745} y={190} width={390} height={390} aria-hidden="true">
          <Scene name={drawing} />
        </svg>
      ) : (
        <g transform="translate(750 136) scale(.95)">
          <Face />
        </g>
      )}
    </>,
  );
  const mark = logo && (await decode(logo)).image().resize(360, 90, { fit: "inside" }).png();
  const layers = mark ? [{ input: await mark.toBuffer(), left: column.left, top: 60 }] : [];
  const { data } = await sharp(picture).composite(layers).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return () => sharp(data, { raw: { ...shareSize, channels: 4 } });
});

/** The three texts, one under the other. A long one wraps, and then shrinks until it fits. */
async function words({ eyebrow, title, byline }: Card) {
  const [serif, sans] = await Promise.all([typesetter("Fraunces"), typesetter("Figtree")]);
  let y = 0;
  const block = (set: typeof serif, text: string, largest: number, room: number, fill: string) => {
    let size = largest;
    const lines = () => set(text, column.width / size);
    while (lines().length * size * 1.15 > room || lines().some(({ width }) => width * size > column.width * 1000))
      size *= 0.92;
    const shapes = lines().map((line, index) => (
      <g key={index} fill={fill} transform={`translate(0 ${y + size * (0.9 + index * 1.15)}) scale(${size / 1000})`}>
        {line.words.map(({ path, x }) => (
          <path key={x} d={path} transform={`translate(${x})`} />
        ))}
      </g>
    ));
    y += shapes.length * size * 1.15 + 22;
    return shapes;
  };
  const blocks = [
    block(sans, eyebrow, 30, 40, accent),
    block(serif, title, 76, 250, ink),
    block(sans, byline, 28, 70, ink),
  ];
  const height = Math.ceil(y);
  return {
    input: svg({ ...column, height }, blocks),
    left: column.left,
    top: Math.max(column.top, Math.round((650 - height) / 2)),
  };
}

const draw = remembered(async (card: Card, format: "png" | "jpeg") => {
  const picture = (await ground(card.drawing, card.logo))()
    .composite([await words(card)])
    .removeAlpha();
  // JPEG is the quicker to make, which counts with hundreds of articles.
  return (format === "png" ? picture.png() : picture.jpeg({ quality: 88, optimiseCoding: false })).toBuffer();
});

export type SharePicture = { file: string; alt: string };

/** One picture for the site, and one for each treatment and article. */
export async function buildSharePictures({ practice, home, routes }: Site, logo?: Photo) {
  const byline = nameAndTitle(practice.doctor);
  const general = { file: generatedFiles.sharePicture, alt: `${practice.name}, met een tekening van een gezicht` };
  const files: Files = new Map([
    [general.file, await draw({ eyebrow: home.eyebrow, title: practice.name, byline, logo }, "png")],
  ]);
  const own = new Map<Route, SharePicture>();
  const drawings = routes.map(async (route) => {
    const entry = route.kind === "treatment" ? route.treatment : route.kind === "article" && route.article;
    if (!entry) return [];
    const contents = await draw(
      { eyebrow: practice.name, title: entry.title, byline, drawing: entry.image, logo },
      "jpeg",
    );
    const file = assetName("delen", "jpg", contents);
    own.set(route, { file, alt: `${entry.title}, met een tekening` });
    return [[file, contents] as const];
  });
  for (const [file, contents] of (await Promise.all(drawings)).flat()) files.set(file, contents);
  return { files, sharePictureOf: (route: Route): SharePicture => own.get(route) ?? general };
}
