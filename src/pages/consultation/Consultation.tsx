import { MoreLink, urgentCarePath } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Steps } from "../../components/Steps.tsx";
import { useSite } from "../../components/site-context.ts";
import { CareSheet } from "./CareSheet.tsx";

export function Consultation() {
  const { intro, steps } = useSite().consultation;
  return (
    <>
      <div className="consultation wrap">
        <PageIntro title="Consultatieplan" intro={intro} />
        <p className="actions">
          <MoreLink to="/consultatieplan#nazorg">Nazorg</MoreLink>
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
      <CareSheet />
    </>
  );
}
