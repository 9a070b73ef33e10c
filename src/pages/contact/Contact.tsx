import { PageIntro } from "../../components/PageIntro.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { UrgentPanel } from "../../components/UrgentPanel.tsx";
import css from "./Contact.css?raw";
import { ContactCard } from "./ContactCard.tsx";
import { LegalFacts } from "./LegalFacts.tsx";
import { MapPanel } from "./MapPanel.tsx";
import { PracticePhotos } from "./PracticePhotos.tsx";

const useStyles = stylesheet(css);

export function Contact() {
  useStyles();
  const { intro, access, parking } = useSite().contact;
  return (
    <>
      <div className="contact wrap">
        <PageIntro title="Contact" intro={intro} />
        <div className="contact__main">
          <ContactCard />
          <MapPanel />
          <UrgentPanel />
          {(access || parking) && (
            <div className="contact__notes">
              <Note title="Bereikbaarheid" text={access} />
              <Note title="Parkeren" text={parking} />
            </div>
          )}
        </div>
        <PracticePhotos />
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
