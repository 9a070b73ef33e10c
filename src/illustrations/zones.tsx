import type { ZoneDrawing } from "../content/drawings.ts";
import { BackOfHand, RaisedArmAndPalm } from "./limbs.tsx";
import { Mirrored } from "./Mirrored.tsx";
import { accent, brand, pen } from "./palette.ts";
import { zones } from "./zone-shapes.ts";

export { zones };

/** The marking alone, in the space of the face (or of its own drawing, for the armpit and the hand). */
export function ZoneMark({ name }: { name: ZoneDrawing }) {
  const { area, lines, dots, paired } = zones[name];
  const marking = (
    <>
      <path d={area} fill={brand} fillOpacity={0.55} strokeWidth={1} strokeDasharray="2 3" />
      {lines && <path d={lines} />}
      {dots && <path d={dots} strokeWidth={3.5} strokeDasharray="0 12" />}
    </>
  );
  return (
    <g {...pen} stroke={accent}>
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
