import type { Treatment } from "../content/site.ts";
import { formatGuidePrice } from "../content/values/price.ts";
import { ZoneMark } from "../illustrations/zones.tsx";
import css from "./FaceMap.css?raw";
import { facePins } from "./face-pins.ts";
import { stylesheet } from "./stylesheet.ts";
import { hasPrices, zoneId } from "./treatment-outline.ts";

const useStyles = stylesheet(css);

/** With fewer zones on the face, the list says it all. */
const fewestPins = 5;

/** Pointing at or focusing a number shows its zone, name and price, in CSS alone. Each links to its row in the list. */
export function FaceMap({ treatment }: { treatment: Treatment }) {
  useStyles();
  const pins = facePins(treatment.zones);
  if (pins.length < fewestPins) return null;
  return (
    <nav className="face-map" aria-label="Zones op het gezicht">
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: a title would show as a tooltip over the pins; the nav names it */}
      <svg viewBox="30 0 340 490">
        <use href="#face" />
        <path className="face-map__caption" d="M-99 430h600v99H-99" />
        <text className="face-map__hint" x="200" y="466">
          Wijs een nummer aan
        </text>
        {pins.map(({ zone: { title, price, image }, index, spot, label: [x, y] }) => {
          const cost = hasPrices(treatment) ? formatGuidePrice(price) : "";
          return (
            <a key={index} href={`#${zoneId(treatment.slug, index)}`} aria-label={`${title} ${cost}`.trim()}>
              <g className="face-map__detail">
                <ZoneMark name={image} />
                <text className="face-map__name" x="200" y={cost ? 456 : 466}>
                  {title.length > 34 ? `${title.slice(0, 32)}…` : title}
                </text>
                <text x="200" y="478">
                  {cost}
                </text>
              </g>
              <path d={`M${x} ${y} ${spot.join(" ")}`} />
              <circle cx={x} cy={y} r="14" />
              <text x={x} y={y + 5}>
                {index + 1}
              </text>
            </a>
          );
        })}
      </svg>
    </nav>
  );
}
