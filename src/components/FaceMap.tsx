import type { Treatment } from "../content/site.ts";
import { formatGuidePrice } from "../content/values/price.ts";
import { zones as shapes } from "../illustrations/zone-shapes.ts";
import { ZoneMark } from "../illustrations/zones.tsx";
import css from "./FaceMap.css?raw";
import { stylesheet } from "./stylesheet.ts";
import { zoneId } from "./ZoneList.tsx";

const useStyles = stylesheet(css);

/** Pointing at or focusing a pin shows its zone, name and price, in CSS alone. Each pin links to its list entry. */
export function FaceMap({ treatment: { slug, zones } }: { treatment: Treatment }) {
  useStyles();
  return (
    <nav className="face-map" aria-label="Zones op het gezicht">
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: a title would show as a tooltip over the pins; the nav names it */}
      <svg viewBox="50 -64 300 504">
        <use href="#face" />
        <path className="face-map__caption" d="M40-70h320v66H40z" />
        <text className="face-map__hint" x="200" y="-29">
          Wijs een punt aan voor de richtprijs
        </text>
        {zones.map(({ title, price, image }, index) => {
          const [x, y] = shapes[image].pin ?? [];
          if (x === undefined) return null;
          return (
            <a key={index} href={`#${zoneId(slug, index)}`} aria-label={`${title}, ${formatGuidePrice(price)}`}>
              <g className="face-map__detail">
                <ZoneMark name={image} />
                <text className="face-map__name" x="200" y="-38">
                  {title}
                </text>
                <text x="200" y="-17">
                  {formatGuidePrice(price)}
                </text>
              </g>
              <circle cx={x} cy={y} r="11" />
              <circle className="face-map__pin" cx={x} cy={y} r="5" />
            </a>
          );
        })}
      </svg>
    </nav>
  );
}
