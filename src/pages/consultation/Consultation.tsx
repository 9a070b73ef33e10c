import { MoreLink, urgentCarePath } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Steps } from "../../components/Steps.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { partPath, parts } from "../../content/paths.ts";
import { Aftercare } from "./Aftercare.tsx";
import css from "./Consultation.css?raw";

const useStyles = stylesheet(css);

export function Consultation() {
  useStyles();
  const { intro, steps } = useSite().consultation;
  return (
    <>
      <div className="consultation wrap">
        <PageIntro title="Consultatieplan" intro={intro} />
        <p className="actions">
          <MoreLink to={partPath(parts.aftercare)}>Nazorg</MoreLink>
          <MoreLink to={urgentCarePath}>Dringende hulp</MoreLink>
        </p>
        <section className="split">
          <div className="consultation__side">
            <h2>Van gesprek tot controle</h2>
            <Picture drawing="gesprek" />
          </div>
          <Steps steps={steps} />
        </section>
      </div>
      <Aftercare />
    </>
  );
}
