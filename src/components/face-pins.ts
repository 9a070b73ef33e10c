import type { Zone } from "../content/site.ts";
import { zones as shapes } from "../illustrations/zone-shapes.ts";

const [left, middle, right] = [62, 200, 338];
const [top, bottom, rowHeight] = [28, 410, 32];

/** The zones that lie on the face, each with the spot on it and a place for its number in one of the two margins. */
export function facePins(zones: Zone[]) {
  const spots = zones.flatMap((zone, index) => {
    const { pin, paired } = shapes[zone.image];
    return pin ? { zone, index, x: pin[0], y: pin[1], eitherSide: paired || pin[0] === middle } : [];
  });
  spots.sort((a, b) => a.y - b.y);
  const sides = spots.map(({ x, eitherSide }, rank) => ((eitherSide ? rank % 2 : x > middle) ? right : left));

  return [left, right]
    .flatMap((margin) => {
      const column = spots.filter((_, rank) => sides[rank] === margin);
      const step = Math.min(rowHeight, (bottom - top) / column.length);
      let last = 0;
      return column.map(({ zone, index, x, y }, row) => {
        // Level with its spot if there is room, and never on another number.
        last = Math.round(Math.min(Math.max(y, last + step), bottom - (column.length - 1 - row) * step));
        const spotX = middle + Math.sign(margin - middle) * Math.abs(x - middle);
        return { zone, index, spot: [spotX, y] as const, label: [margin, last] as const };
      });
    })
    .sort((a, b) => a.index - b.index);
}
