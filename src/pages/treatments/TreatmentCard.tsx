import { Card } from "../../components/Card.tsx";
import { DialogLink } from "../../components/Dialog.tsx";
import { FactList } from "../../components/FactList.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Picture } from "../../components/Picture.tsx";
import { stylesheet } from "../../components/stylesheet.ts";
import type { Treatment } from "../../content/site.ts";
import { priceSummary } from "../../content/values/price.ts";
import css from "./TreatmentCard.css?raw";

const useStyles = stylesheet(css);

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
          ["Richtprijs", priceSummary(treatment.zones)],
        ]}
      />
      <span className="more" aria-hidden="true">
        Uitleg, risico’s en zones
        <Icon name="arrow" />
      </span>
    </Card>
  );
}
