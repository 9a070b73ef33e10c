import { FactList } from "../../components/FactList.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { parts } from "../../content/paths.ts";
import css from "./LegalFacts.css?raw";

const useStyles = stylesheet(css);

/** What article XII.6 of the Code of Economic Law asks of a regulated profession. */
export function LegalFacts() {
  useStyles();
  const { doctor, business } = useSite().practice;
  const code = (
    <a key="code" href="https://ordomedic.be/nl/code-2018">
      Code van medische deontologie
    </a>
  );
  return (
    <section id={parts.legalFacts.id} className="legal-facts band section">
      <div className="split wrap">
        <h2>Wettelijke gegevens</h2>
        <FactList
          facts={[
            ["Beroepstitel", doctor.title],
            ["Titel verleend in", doctor.titleCountry],
            ["Vennootschap", business.company],
            ["Ondernemingsnummer", business.number],
            ["Btw-nummer", business.vatNumber],
            ["Conventiestatus", doctor.convention],
            ["Ingeschreven bij de Orde der artsen", doctor.council],
            ["Toezicht en visum", "FOD Volksgezondheid"],
            ["Beroepsregels", code],
          ]}
        />
      </div>
    </section>
  );
}
