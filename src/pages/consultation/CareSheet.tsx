import { CareCards } from "../../components/CareCards.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { parts } from "../../content/paths.ts";
import css from "./CareSheet.css?raw";

const useStyles = stylesheet(css);

/** Aftercare and urgent care: always open, and together on one printed A4 sheet. */
export function CareSheet() {
  useStyles();
  const { consultation, facts } = useSite();
  return (
    <div className="care-sheet">
      <p className="care-sheet__sender wrap">
        {facts.praktijk.text} · {facts.arts.text} · {facts.telefoon.text}
      </p>
      <section id={parts.aftercare.id} className="band section">
        <div className="split wrap">
          <div>
            <h2>Nazorg</h2>
            <p className="care-sheet__intro">{consultation.aftercareIntro}</p>
            <button type="button" className="button button--outline scripted" data-print-sheet>
              <Icon name="print" />
              Afdrukken voor thuis
            </button>
          </div>
          <ul className="care-sheet__rules">
            {consultation.aftercare.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </div>
      </section>
      <div className="section wrap">
        <section id={parts.urgentCare.id}>
          <div className="care-sheet__normal split">
            <div>
              <h2>Dringende hulp</h2>
              <p className="care-sheet__first">
                Is het een noodgeval? Bel <a href="tel:112">112</a>.
              </p>
            </div>
            <div>
              <h3>Wat is normaal?</h3>
              <Prose text={consultation.normal} />
            </div>
          </div>
          <CareCards signs={consultation.warningSigns} heading="h3" />
        </section>
      </div>
    </div>
  );
}
