import { Card } from "../../components/Card.tsx";
import { DialogLink } from "../../components/Dialog.tsx";
import { FactList } from "../../components/FactList.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Picture } from "../../components/Picture.tsx";
import { stylesheet } from "../../components/stylesheet.ts";
import { keyFacts } from "../../components/treatment-outline.ts";
import type { Treatment } from "../../content/site.ts";
import css from "./TreatmentCard.css?raw";

const useStyles = stylesheet(css);

export function TreatmentCard({ treatment }: { treatment: Treatment }) {
  useStyles();
  const { duration, price } = keyFacts(treatment);
  return (
    <Card className="treatment-card">
      <Picture drawing={treatment.image} />
      <div className="treatment-card__name">
        <h3>
          <DialogLink entry={treatment} />
        </h3>
        <p>{treatment.summary}</p>
      </div>
      <FactList facts={[duration, price]} />
      <span className="more" aria-hidden="true">
        Uitleg, risico’s en zones
        <Icon name="arrow" />
      </span>
    </Card>
  );
}
