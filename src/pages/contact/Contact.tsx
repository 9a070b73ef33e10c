import { Address } from "../../components/Address.tsx";
import { FactList } from "../../components/FactList.tsx";
import { BookingLink, EmailLink, NewTabLink, PhoneLink } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { UrgentPanel } from "../../components/UrgentPanel.tsx";
import css from "./Contact.css?raw";
import { LegalFacts } from "./LegalFacts.tsx";
import { MapPanel } from "./MapPanel.tsx";

const useStyles = stylesheet(css);

export function Contact() {
  useStyles();
  const { contact, practice, facts } = useSite();
  const { doctor } = practice;
  const route = `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(facts.adres.text)}`;
  return (
    <>
      <div className="contact wrap">
        <PageIntro title="Contact" intro={contact.intro} />
        <div className="contact__main">
          <section className="contact__card">
            <div>
              <h2>{doctor.name}</h2>
              <p className="quiet">{doctor.title}</p>
            </div>
            <FactList
              facts={[
                ["Telefoon", <PhoneLink key="phone" />],
                ["E-mail", <EmailLink key="email" />],
                ["Adres", <Address key="address" />],
                ["RIZIV-nummer", doctor.riziv],
              ]}
            />
            <p className="actions">
              <BookingLink />
              <NewTabLink href={route} className="more">
                Plan uw route
              </NewTabLink>
            </p>
          </section>
          <MapPanel />
        </div>
        <UrgentPanel />
        <div className="contact__practical">
          {contact.hours.length > 0 && (
            <section>
              <h2>Openingsuren</h2>
              <FactList facts={contact.hours.map(({ days, hours }) => [days, hours])} />
            </section>
          )}
          <Note title="Bereikbaarheid" text={contact.access} />
          <Note title="Parkeren" text={contact.parking} />
        </div>
      </div>
      <LegalFacts />
    </>
  );
}

function Note({ title, text }: { title: string; text?: string }) {
  if (!text) return null;
  return (
    <section>
      <h2>{title}</h2>
      <Prose text={text} />
    </section>
  );
}
