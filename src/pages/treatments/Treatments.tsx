import { Dialog } from "../../components/Dialog.tsx";
import { Icon } from "../../components/Icon.tsx";
import { BookingLink, CallButton } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { TreatmentBody } from "../../components/TreatmentBody.tsx";
import { parts } from "../../content/paths.ts";
import { PriceList } from "./PriceList.tsx";
import { TreatmentCard } from "./TreatmentCard.tsx";
import css from "./Treatments.css?raw";

const useStyles = stylesheet(css);

export function Treatments() {
  useStyles();
  const { treatmentsPage, treatments } = useSite();
  const any = treatments.length > 0;
  const actions = (
    <>
      <CallButton />
      <BookingLink className="button">Afspraak maken</BookingLink>
    </>
  );
  return (
    <>
      <div className={any ? "treatments wrap screen-only" : "treatments wrap"}>
        <PageIntro title="Behandelingen" intro={treatmentsPage.intro}>
          {any && (
            <a href={`#${parts.priceList.id}`} className="more">
              Bekijk alle prijzen
              <Icon name="arrow" />
            </a>
          )}
        </PageIntro>
        <section>
          <h2 className="treatments__step">{any && <span className="eyebrow">Stap 1</span>} Eerst een gesprek</h2>
          <Intake />
        </section>
        {any && (
          <section>
            <h2 className="treatments__step">
              <span className="eyebrow">Stap 2</span> Dan de behandeling
            </h2>
            <ul className="treatments__cards">
              {treatments.map((treatment) => (
                <TreatmentCard key={treatment.slug} treatment={treatment} />
              ))}
            </ul>
          </section>
        )}
      </div>
      {/* Straight after the cards, so that the first dialog arrives early. */}
      {treatments.map((treatment) => (
        <Dialog key={treatment.slug} entry={treatment} actions={actions} wide>
          <TreatmentBody treatment={treatment} inDialog />
        </Dialog>
      ))}
      {any && <PriceList />}
    </>
  );
}

function Intake() {
  const { treatmentsPage, facts } = useSite();
  const { price, text, billing } = treatmentsPage.intake;
  return (
    <div className="treatments__intake band">
      <Picture drawing="gesprek" />
      <div>
        <div className="treatments__title">
          <h3>Kennismaking</h3>
          {price && <p className="treatments__chip">{facts.kennismaking.text}</p>}
        </div>
        <Prose text={text} heading="h4" />
        {billing && <p className="quiet">{billing}</p>}
      </div>
      <BookingLink />
    </div>
  );
}
