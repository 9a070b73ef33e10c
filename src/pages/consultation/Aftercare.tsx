import { CareCards } from "../../components/CareCards.tsx";
import { CareSheet, PrintSheetButton } from "../../components/CareSheet.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { parts } from "../../content/paths.ts";
import css from "./Aftercare.css?raw";

const useStyles = stylesheet(css);

/** Aftercare and urgent care, always open. On paper the sheet takes their place. */
export function Aftercare() {
  useStyles();
  const { aftercareIntro, aftercare, warningSigns, normal } = useSite().consultation;
  return (
    <>
      <section id={parts.aftercare.id} className="aftercare band section screen-only far">
        <div className="split wrap">
          <div>
            <h2>Nazorg</h2>
            <p className="aftercare__intro">{aftercareIntro}</p>
            <PrintSheetButton />
          </div>
          <ul className="aftercare__rules">
            {aftercare.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </div>
      </section>
      <div className="section wrap screen-only far">
        <section id={parts.urgentCare.id} className="aftercare__urgent split">
          <div>
            <h2>Dringende hulp</h2>
            <p className="aftercare__intro">Zoek uw klacht en bel het nummer dat erbij staat. Begin bovenaan.</p>
          </div>
          <div>
            <CareCards signs={warningSigns} heading="h3" />
            <h3 className="aftercare__normal">Wat is normaal?</h3>
            <Prose text={normal} />
          </div>
        </section>
      </div>
      <CareSheet title="Na uw behandeling" signs={warningSigns} />
    </>
  );
}
