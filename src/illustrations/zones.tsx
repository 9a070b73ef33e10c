import type { ZoneDrawing } from "../content/drawings.ts";
import { BackOfHand, RaisedArmAndPalm } from "./limbs.tsx";
import { Mirrored } from "./Mirrored.tsx";
import { accent, lips, page, pen } from "./palette.ts";
import { zones } from "./zone-shapes.ts";

/** The marking alone, in the space of the face (or of its own drawing, for the armpit and the hand). */
export function ZoneMark({ name }: { name: ZoneDrawing }) {
  const { crop, area, lines, dots, paired, onHair } = zones[name];
  // A wide crop shrinks the marking, so its line is heavier to stay legible in a thumbnail.
  const wide = crop[2] > 250;
  const marking = (
    <>
      {/* Over skin this tint is the brand colour; unlike that colour, it does not bleach the lips. */}
      <path
        d={area}
        fill={lips}
        fillOpacity={0.42}
        strokeWidth={wide ? 1.8 : 1}
        strokeDasharray={wide ? "3 5" : "2 3"}
      />
      {lines && <path d={lines} />}
      {dots && <path d={dots} strokeWidth={wide ? 4.5 : 3.5} strokeDasharray="0 12" />}
    </>
  );
  return (
    <g {...pen} stroke={onHair ? page : accent}>
      {paired ? <Mirrored>{marking}</Mirrored> : marking}
    </g>
  );
}

function Subject({ name }: { name: ZoneDrawing }) {
  if (name === "oksel") return <RaisedArmAndPalm />;
  if (name === "handen") return <BackOfHand />;
  return <use href="#face" />;
}

/** A square close-up with the zone marked. Needs `FaceDefinition` on the page. */
export function ZonePicture({ name }: { name: ZoneDrawing }) {
  const [x, y, size] = zones[name].crop;
  return (
    <svg className="zone-picture" aria-hidden="true" viewBox={`${x} ${y} ${size} ${size}`}>
      <Subject name={name} />
      <ZoneMark name={name} />
    </svg>
  );
}
