import type { Treatment } from "../content/site.ts";
import { formatGuidePrice } from "../content/values/price.ts";
import { ZonePicture } from "../illustrations/zones.tsx";
import { stylesheet } from "./stylesheet.ts";
import css from "./ZoneList.css?raw";

const useStyles = stylesheet(css);

export const zoneId = (slug: string, index: number) => `${slug}_zone-${index + 1}`;

export function ZoneList({ treatment: { slug, zones } }: { treatment: Treatment }) {
  useStyles();
  return (
    <ul className="zone-list">
      {zones.map(({ title, price, image, text }, index) => (
        <li key={index} id={zoneId(slug, index)}>
          <ZonePicture name={image} />
          <div>
            <h4>{title}</h4>
            <p className="zone-list__price">{formatGuidePrice(price)}</p>
            {text && <p>{text}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
