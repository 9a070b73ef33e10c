import { Accordion } from "../../components/Accordion.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { UrgentPanel } from "../../components/UrgentPanel.tsx";

export function Faq() {
  const { intro, questions, contactNote } = useSite().faq;
  return (
    <div className="faq wrap">
      <PageIntro title="FAQ" intro={intro} />
      <Accordion items={questions} />
      <div className="faq__help">
        <div className="panel band">
          <h2>{contactNote.title}</h2>
          <Prose text={contactNote.text} />
        </div>
        <UrgentPanel />
      </div>
    </div>
  );
}
