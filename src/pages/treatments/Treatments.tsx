import { BookingLink } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { FaceDefinition } from "../../illustrations/Face.tsx";
import { TreatmentCard } from "./TreatmentCard.tsx";
import { TreatmentDialog } from "./TreatmentDialog.tsx";
import css from "./Treatments.css?raw";

const useStyles = stylesheet(css);

export function Treatments() {
  useStyles();
  const { treatmentsPage, treatments, facts } = useSite();
  const { intro, intake, priceNote } = treatmentsPage;
  return (
    <>
      <div className="treatments wrap">
        <PageIntro title="Behandelingen" intro={intro} />
        <section>
          <h2 className="treatments__step">
            <span className="eyebrow">Stap 1</span> Eerst een gesprek
          </h2>
          <div className="treatments__intake band">
            <Picture drawing="gesprek" />
            <div>
              <div className="treatments__title">
                <h3>Kennismaking</h3>
                <p className="treatments__chip">{facts.kennismaking.text}</p>
              </div>
              <Prose text={intake.text} />
              <p className="quiet">{intake.billing}</p>
              <BookingLink />
            </div>
          </div>
        </section>
        <section>
          <h2 className="treatments__step">
            <span className="eyebrow">Stap 2</span> Dan de behandeling
          </h2>
          <ul className="treatments__cards">
            {treatments.map((treatment) => (
              <TreatmentCard key={treatment.slug} treatment={treatment} />
            ))}
          </ul>
          <p className="treatments__note">{priceNote}</p>
        </section>
      </div>
      {treatments.map((treatment) => (
        <TreatmentDialog key={treatment.slug} treatment={treatment} />
      ))}
      <FaceDefinition />
    </>
  );
}
