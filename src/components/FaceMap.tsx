import type { Treatment } from "../content/site.ts";
import { formatGuidePrice } from "../content/values/price.ts";
import { mapViewBox } from "../illustrations/zone-sheet.tsx";
import css from "./FaceMap.css?raw";
import { facePins } from "./face-pins.ts";
import { stylesheet } from "./stylesheet.ts";
import { hasPrices, zoneId } from "./treatment-outline.ts";
import { ZoneImage } from "./ZoneImage.tsx";

const useStyles = stylesheet(css);

/** With fewer zones on the face, the list says it all. */
const fewestPins = 5;

/** Pointing at or focusing a number shows its zone, name and price, in CSS alone. Each links to its row in the list. */
export function FaceMap({ treatment }: { treatment: Treatment }) {
  useStyles();
  const columns = facePins(treatment.zones);
  const pins = columns.flat();
  if (pins.length < fewestPins) return null;
  return (
    <nav className="face-map" aria-label={`Zones op het gezicht: ${treatment.title}`}>
      <p className="face-map__caption">Wijs een nummer aan</p>
      <ZoneImage view="face-map" />
      <svg viewBox={mapViewBox} aria-hidden="true">
        <path d={pins.map(({ from, to }) => `M${from} ${to}`).join("")} opacity=".7" />
        <path d={pins.map(({ to }) => `M${to}h0`).join("")} strokeWidth="3" />
      </svg>
      {columns.map((column, side) => (
        <div key={side}>
          {column.map(({ zone: { title, price, image }, index }) => (
            <a key={index} href={`#${zoneId(treatment.slug, index)}`}>
              {index + 1}{" "}
              <span className="face-map__caption">
                {title} {hasPrices(treatment) && <strong>{formatGuidePrice(price)}</strong>}
              </span>
              <ZoneImage view={`${image}-mark`} />
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}
