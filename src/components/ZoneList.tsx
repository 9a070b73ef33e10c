import type { Treatment } from "../content/site.ts";
import { Price } from "./Price.tsx";
import { stylesheet } from "./stylesheet.ts";
import { hasPrices, zoneId } from "./treatment-outline.ts";
import { ZoneImage } from "./ZoneImage.tsx";
import css from "./ZoneList.css?raw";

const useStyles = stylesheet(css);

export function ZoneList({ treatment, heading: Heading }: { treatment: Treatment; heading: "h3" | "h4" }) {
  useStyles();
  return (
    <ul className="zone-list">
      {treatment.zones.map(({ title, price, image, text }, index) => (
        <li key={index} id={zoneId(treatment.slug, index)}>
          <ZoneImage view={image} />
          <div>
            <Heading>{title}</Heading>
            {hasPrices(treatment) && <Price price={price} />}
            {text && <p className="zone-list__text">{text}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
