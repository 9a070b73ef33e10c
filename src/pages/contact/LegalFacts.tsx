import type { ComponentProps } from "react";
import { FactList } from "../../components/FactList.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { parts } from "../../content/paths.ts";
import css from "./LegalFacts.css?raw";

const useStyles = stylesheet(css);

/** What article XII.6 of the Code of Economic Law asks of a regulated profession. */
export function LegalFacts() {
  useStyles();
  const { name, doctor, colleagues, business } = useSite().practice;
  const code = (
    <a key="code" href="https://ordomedic.be/nl/code-2018">
      Code van medische deontologie
    </a>
  );
  const company = business.company && (
    <span key="company" translate="no">
      {business.company}
    </span>
  );
  return (
    <section id={parts.legalFacts.id} className="legal-facts band section far">
      <div className="split wrap">
        <h2>Wettelijke gegevens</h2>
        <div>
          {[doctor, ...colleagues].map((person, index) => (
            <FactsOf
              key={index}
              name={person.name}
              facts={[
                ["Beroepstitel", person.title],
                ["Titel verleend in", person.titleCountry],
                ["RIZIV-nummer", person.riziv],
                ["Ingeschreven bij de Orde der artsen", person.council],
                ["Conventiestatus", person.convention],
              ]}
            />
          ))}
          <FactsOf
            name={name}
            facts={[
              ["Vennootschap", company],
              ["Ondernemingsnummer", business.number],
              ["Btw-nummer", business.vatNumber],
              ["Toezicht en visum", "FOD Volksgezondheid"],
              ["Beroepsregels", code],
            ]}
          />
        </div>
      </div>
    </section>
  );
}

function FactsOf({ name, facts }: { name: string } & ComponentProps<typeof FactList>) {
  return (
    <section>
      <h3 translate="no">{name}</h3>
      <FactList facts={facts} />
    </section>
  );
}
