import type { ComponentType } from "react";
import type { ZoneDrawing } from "../content/drawings.ts";
import { Smile } from "./Face.tsx";
import { ArmpitAndPalm, BackOfHand, Palm } from "./limbs.tsx";
import { Mirrored } from "./Mirrored.tsx";
import { accent, lips, page, pen } from "./palette.ts";
import { Back, Belly } from "./torso.tsx";
import { Branch } from "./Vase.tsx";
import { type Zone, zones } from "./zone-shapes.ts";

/** The marking alone, in the space of what the zone is drawn on. */
export function ZoneMark({ name }: { name: ZoneDrawing }) {
  const { crop, area, lines, dots, paired, onHair } = zones[name];
  if (!area) return null;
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

const subjects: Record<NonNullable<Zone["on"]>, ComponentType> = {
  face: () => <use href="#face" />,
  smile: () => (
    <>
      <use href="#face" />
      <Smile />
    </>
  ),
  armpit: ArmpitAndPalm,
  hand: BackOfHand,
  palm: Palm,
  back: Back,
  belly: Belly,
  branch: Branch,
};

/** A square close-up with the zone marked. Needs `FaceDefinition` in the same file. */
export function ZonePicture({ name }: { name: ZoneDrawing }) {
  const { crop, on = "face" } = zones[name];
  const [x, y, size] = crop;
  const Subject = subjects[on];
  return (
    <svg aria-hidden="true" viewBox={`${x} ${y} ${size} ${size}`}>
      <Subject />
      <ZoneMark name={name} />
    </svg>
  );
}
