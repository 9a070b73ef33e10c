import { Card } from "../../components/Card.tsx";
import { DialogLink } from "../../components/Dialog.tsx";
import { FactList } from "../../components/FactList.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Picture } from "../../components/Picture.tsx";
import { stylesheet } from "../../components/stylesheet.ts";
import type { Treatment } from "../../content/site.ts";
import { formatPrice, priceSpan, unpriced } from "../../content/values/price.ts";
import css from "./TreatmentCard.css?raw";

const useStyles = stylesheet(css);

/** A zone without a price may cost more or less than the span, so the span then says so. */
export function priceSummary({ zones }: Treatment) {
  const span = priceSpan(zones.map((zone) => zone.price));
  if (!span) return unpriced;
  return `${formatPrice(span)} per zone${zones.every((zone) => zone.price) ? "" : "; voor sommige zones prijs na consultatie"}`;
}

export function TreatmentCard({ treatment }: { treatment: Treatment }) {
  useStyles();
  const { slug, title, summary, image, duration } = treatment;
  return (
    <Card className="treatment-card">
      <Picture drawing={image} />
      <div className="treatment-card__name">
        <h3>
          <DialogLink id={slug}>{title}</DialogLink>
        </h3>
        <p>{summary}</p>
      </div>
      <FactList
        facts={[
          ["Duur van het resultaat", duration],
          ["Richtprijs", priceSummary(treatment)],
        ]}
      />
      <span className="more" aria-hidden="true">
        Uitleg, risico’s en zones
        <Icon name="arrow" />
      </span>
    </Card>
  );
}
