import { Fragment, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { ZoneDrawing } from "../content/drawings.ts";
import { FaceDefinition } from "./Face.tsx";
import { zones } from "./zone-shapes.ts";
import { ZoneMark, ZonePicture } from "./zones.tsx";

/** A zone's close-up, the whole face, or a zone's marking to lay over that face. Each is square. */
export type ZoneView = ZoneDrawing | "face-map" | `${ZoneDrawing}-mark`;

/** The part of the face's space that the face map shows. */
export const mapFrame = { x: -10, y: 8, size: 420 };
export const mapViewBox = `${mapFrame.x} ${mapFrame.y} ${mapFrame.size} ${mapFrame.size}`;

const onMap = (drawing: ReactNode) => (
  <svg viewBox={mapViewBox} aria-hidden="true">
    {drawing}
  </svg>
);

/**
 * One SVG file with the drawings that these treatments use; `file#view` shows one of them. As images they stay
 * out of the HTML, and a dialog has no copies of the face to lay out.
 */
export function zoneSheet(treatments: { zones: { image: ZoneDrawing }[] }[]): string {
  const used = new Set(treatments.flatMap(({ zones }) => zones.map(({ image }) => image)));
  const views = new Map<ZoneView, ReactNode>([["face-map", onMap(<use href="#face" />)]]);
  for (const name of used) {
    views.set(name, <ZonePicture name={name} />);
    if (zones[name].pin) views.set(`${name}-mark`, onMap(<ZoneMark name={name} />));
  }
  return renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99" aria-hidden="true">
      <FaceDefinition />
      {[...views].map(([id, drawing], place) => (
        <Fragment key={id}>
          <view id={id} viewBox={`${place * 100} 0 99 99`} />
          <svg x={place * 100} width={99} height={99} aria-hidden="true">
            {drawing}
          </svg>
        </Fragment>
      ))}
    </svg>,
  );
}
