import type { Zone } from "../content/site.ts";
import { zones as shapes } from "../illustrations/zone-shapes.ts";
import { mapFrame } from "../illustrations/zone-sheet.tsx";

const middle = mapFrame.x + mapFrame.size / 2;
// Where FaceMap.css puts the numbers: a tenth from either side, in rows centred on the lower four fifths.
const reach = mapFrame.size * 0.4;
const rowY = (row: number, rows: number) =>
  Math.round(mapFrame.y + mapFrame.size * (0.6 + 0.8 * Math.min(0.16, 1 / rows) * (row - (rows - 1) / 2)));

/** The zones that lie on the face, in a left and a right column, each with the line from its number to its spot. */
export function facePins(zones: Zone[]) {
  const spots = zones.flatMap((zone, index) => {
    const { pin, paired } = shapes[zone.image];
    return pin ? { zone, index, x: pin[0], y: pin[1], eitherSide: paired || pin[0] === middle } : [];
  });
  spots.sort((a, b) => a.y - b.y);
  const sides = spots.map(({ x, eitherSide }, rank) => ((eitherSide ? rank % 2 : x > middle) ? 1 : -1));

  return [-1, 1].map((side) =>
    spots
      .filter((_, rank) => sides[rank] === side)
      .map(({ zone, index, x, y }, row, { length }) => ({
        zone,
        index,
        from: `${middle + side * reach} ${rowY(row, length)}`,
        to: `${middle + side * Math.abs(x - middle)} ${y}`,
      })),
  );
}
