import { ContactFacts } from "../../components/ContactFacts.tsx";
import { CallAndBook } from "../../components/links.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./ContactCard.css?raw";

const useStyles = stylesheet(css);

export function ContactCard() {
  useStyles();
  const { doctor, colleagues } = useSite().practice;
  return (
    <section className="contact-card">
      {[doctor, ...colleagues].map(({ name, title, riziv }, index) => (
        <div key={index}>
          <h2 translate="no">{name}</h2>
          <p className="contact-card__title">
            {title} {riziv && <span>RIZIV-nummer {riziv}</span>}
          </p>
        </div>
      ))}
      <ContactFacts withEmail />
      <CallAndBook />
    </section>
  );
}
