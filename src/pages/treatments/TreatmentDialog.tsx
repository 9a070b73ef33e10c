import { CareCards } from "../../components/CareCards.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { FaceMap } from "../../components/FaceMap.tsx";
import { FactList } from "../../components/FactList.tsx";
import { BookingLink, CallButton, MoreLink } from "../../components/links.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { ZoneList } from "../../components/ZoneList.tsx";
import { partPath, parts } from "../../content/paths.ts";
import type { Treatment } from "../../content/site.ts";
import { priceSummary } from "../../content/values/price.ts";
import css from "./TreatmentDialog.css?raw";

const useStyles = stylesheet(css);

export function TreatmentDialog({ treatment }: { treatment: Treatment }) {
  useStyles();
  const { slug, title, duration, onset, sections, warningSigns } = treatment;
  const { priceNote } = useSite().treatmentsPage;
  const priced = treatment.zones.some((zone) => zone.price);
  const row = (anchor: string, heading: string, text: string) => (
    <section id={`${slug}_${anchor}`} className="treatment-dialog__row">
      <h3>{heading}</h3>
      <Prose text={text} />
    </section>
  );
  const actions = (
    <>
      <BookingLink className="button">Afspraak maken</BookingLink>
      <CallButton />
    </>
  );
  return (
    <Dialog id={slug} title={title} actions={actions} wide>
      <div className="treatment-dialog">
        <div className="treatment-dialog__summary">
          <Picture drawing={treatment.image} />
          <FactList
            facts={[
              ["Duur van het resultaat", duration],
              ["Effect na", onset],
              ["Richtprijs", priceSummary(treatment.zones)],
            ]}
          />
        </div>
        <p className="treatment-dialog__jumps">
          <a href={`#${slug}_bijwerkingen`}>Bijwerkingen</a>
          <a href={`#${slug}_zones`}>{priced ? "Prijzen" : "Zones"}</a>
          <a href={`#${slug}_alarmsignalen`}>Alarmsignalen</a>
        </p>
        {row("wat", "Wat is het?", sections.what)}
        {row("doel", "Doel", sections.goal)}
        {row("duur", "Duur van het resultaat", sections.duration)}
        {row("bijwerkingen", "Bijwerkingen", sections.sideEffects)}
        {row("effect", "Effect na hoelang?", sections.onset)}
        {row("niet-geschikt", "Niet geschikt voor", sections.unsuitable)}
        {row("contra-indicaties", "Contra-indicaties", sections.contraindications)}
        {row("kosten", "Kosten", sections.costs)}
        <section id={`${slug}_zones`}>
          <h3>Mogelijke zones</h3>
          <p className="treatment-dialog__note">
            {priced ? priceNote : `U hoort de prijs tijdens de kennismaking. ${priceNote}`}
          </p>
          <div className="treatment-dialog__zones">
            {slug === "spierontspanner" && <FaceMap treatment={treatment} />}
            <ZoneList treatment={treatment} />
          </div>
        </section>
        <section id={`${slug}_alarmsignalen`}>
          <h3>Alarmsignalen na de behandeling</h3>
          <CareCards signs={warningSigns} heading="h4" />
          <MoreLink to={partPath(parts.aftercare)}>Nazorg en dringende hulp</MoreLink>
        </section>
      </div>
    </Dialog>
  );
}
