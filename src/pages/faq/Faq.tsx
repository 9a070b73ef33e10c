import { Accordion } from "../../components/Accordion.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Panel } from "../../components/Panel.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { UrgentPanel } from "../../components/UrgentPanel.tsx";
import css from "./Faq.css?raw";

const useStyles = stylesheet(css);

export function Faq() {
  useStyles();
  const { intro, questions, contactNote } = useSite().faq;
  return (
    <div className="faq wrap">
      <PageIntro title="FAQ" intro={intro} />
      <Accordion items={questions} />
      <div className="faq__help far">
        <Panel title={contactNote.title}>
          <Prose text={contactNote.text} />
        </Panel>
        <UrgentPanel />
      </div>
    </div>
  );
}
