import type { ReactNode } from "react";
import { partPath, parts, type TreatmentPart, treatmentPartId } from "../content/paths.ts";
import type { Treatment } from "../content/site.ts";
import { CareCards } from "./CareCards.tsx";
import { FaceMap } from "./FaceMap.tsx";
import { FactList } from "./FactList.tsx";
import { MoreLink } from "./links.tsx";
import { Picture } from "./Picture.tsx";
import { Prose } from "./Prose.tsx";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";
import css from "./TreatmentBody.css?raw";
import { hasPrices, keyFacts, sectionsOf } from "./treatment-outline.ts";
import { ZoneList } from "./ZoneList.tsx";

const useStyles = stylesheet(css);

/** Every other section stands beside its heading. */
const layouts: Partial<Record<TreatmentPart, string>> = {
  zones: "treatment-body__zones",
  alarmsignalen: "treatment-body__signs",
};

type Props = { treatment: Treatment; inDialog?: boolean /** Stands under the warning signs. */; children?: ReactNode };

/** A treatment below its title, on its page or in its dialog: the key facts, the jump links and the sections. */
export function TreatmentBody({ treatment, inDialog, children }: Props) {
  useStyles();
  const { priceNote } = useSite().treatmentsPage;
  const [Heading, subheading] = inDialog ? (["h3", "h4"] as const) : (["h2", "h3"] as const);
  const sections = sectionsOf(treatment);
  const ownParts: Partial<Record<TreatmentPart, ReactNode>> = {
    zones: (
      <>
        <p className="treatment-body__note">
          {hasPrices(treatment) ? priceNote : `U hoort de prijs tijdens de kennismaking. ${priceNote}`}
        </p>
        <FaceMap treatment={treatment} />
        <ZoneList treatment={treatment} heading={subheading} />
      </>
    ),
    nazorg: (
      <div className="prose">
        <ul>
          {treatment.aftercare.map((rule, index) => (
            <li key={index}>{rule}</li>
          ))}
        </ul>
      </div>
    ),
    alarmsignalen: (
      <>
        <CareCards signs={treatment.warningSigns} heading={subheading} />
        <p className="actions">
          {children}
          {treatment.aftercare.length ? (
            <MoreLink to={partPath(parts.urgentCare)}>Wat is normaal na een behandeling?</MoreLink>
          ) : (
            <MoreLink to={partPath(parts.aftercare)}>Nazorg en dringende hulp</MoreLink>
          )}
        </p>
      </>
    ),
  };
  const idOf = (part: TreatmentPart) => treatmentPartId(treatment.slug, part);
  return (
    <div className="treatment-body">
      <div className="treatment-body__facts">
        {inDialog && <Picture drawing={treatment.image} />}
        <FactList facts={Object.values(keyFacts(treatment))} />
      </div>
      <p className="treatment-body__jumps screen-only">
        {sections.map(
          ({ part, jump }) =>
            jump && (
              <a key={part} href={`#${idOf(part)}`}>
                {jump}
              </a>
            ),
        )}
      </p>
      {sections.map(({ part, title, text }) => (
        <section key={part} id={idOf(part)} className={layouts[part] ?? "treatment-body__row"}>
          <Heading>{title}</Heading>
          {text ? <Prose text={text} heading={subheading} /> : ownParts[part]}
        </section>
      ))}
    </div>
  );
}
