import { mark } from "../../browser/marks.ts";
import { Day } from "../../components/Day.tsx";
import { Price } from "../../components/Price.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { hasPrices } from "../../components/treatment-outline.ts";
import { parts } from "../../content/paths.ts";
import { nameAndTitle, type Treatment } from "../../content/site.ts";
import css from "./PriceList.css?raw";

const useStyles = stylesheet(css);

const groupId = ({ slug }: Treatment) => `${slug}_prijzen`;

/** Every price in one place. It is all that the page prints: a list for the waiting room. */
export function PriceList() {
  useStyles();
  const { treatments, treatmentsPage, practice, facts, now } = useSite();
  const { intake, priceNote } = treatmentsPage;
  return (
    <section id={parts.priceList.id} className="price-list band far">
      <div className="wrap">
        <p className="price-list__sender" translate="no">
          <strong>{practice.name}</strong>
          {[practice.doctor, ...practice.colleagues].map(nameAndTitle).join(" · ")} <br />
          {facts.adres.text} · {facts.telefoon.text}
        </p>
        <h2>Richtprijzen</h2>
        <p className="quiet">{priceNote}</p>
        <p className="price-list__date quiet">
          Prijslijst van{" "}
          <span {...mark("today")}>
            <Day date={new Date(now).toISOString().slice(0, 10)} />
          </span>
        </p>
        {treatments.filter(hasPrices).length > 1 && (
          <p className="price-list__jumps actions">
            {treatments.map((treatment) => (
              <a key={treatment.slug} href={`#${groupId(treatment)}`} className="more">
                <span className="unseen">Prijzen van </span>
                {treatment.title}
              </a>
            ))}
          </p>
        )}
        <div className="price-list__groups far">
          {intake.price && (
            <div>
              <div className="price-list__row">
                <h3>Kennismaking</h3>
                <p className="price">{facts.kennismaking.text}</p>
              </div>
              {intake.billing && <p className="quiet">{intake.billing}</p>}
            </div>
          )}
          {treatments.map((treatment) => (
            <Group key={treatment.slug} treatment={treatment} />
          ))}
        </div>
      </div>
    </section>
  );
}

function Group({ treatment }: { treatment: Treatment }) {
  const priced = hasPrices(treatment);
  return (
    <div id={groupId(treatment)}>
      <div className="price-list__row">
        <h3>{treatment.title}</h3>
        {!priced && <Price />}
      </div>
      {priced ? (
        <ul>
          {treatment.zones.map(({ title, price }, index) => (
            <li key={index} className="price-list__row">
              {title}
              <Price price={price} />
            </li>
          ))}
        </ul>
      ) : (
        <p className="quiet">{treatment.zones.map(({ title }) => title).join(", ")}</p>
      )}
    </div>
  );
}
