import { CareSheet, PrintSheetButton } from "../../components/CareSheet.tsx";
import { EntryIntro } from "../../components/EntryIntro.tsx";
import { CallAndBook, MoreLink } from "../../components/links.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Prose } from "../../components/Prose.tsx";
import { ReadOn } from "../../components/ReadOn.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { TreatmentBody } from "../../components/TreatmentBody.tsx";
import { hasPrices, sectionsOf } from "../../components/treatment-outline.ts";
import { treatmentPartId } from "../../content/paths.ts";
import type { Treatment } from "../../content/site.ts";
import { QrCode } from "./QrCode.tsx";
import css from "./TreatmentPage.css?raw";

const useStyles = stylesheet(css);

export function TreatmentPage({ treatment }: { treatment: Treatment }) {
  useStyles();
  const { treatments, treatmentsPage, practice } = useSite();
  return (
    <div className="treatment-page wrap">
      <EntryIntro
        entry={treatment}
        parent={{ path: "/behandelingen", title: "Behandelingen" }}
        picture={<Picture drawing={treatment.image} arch />}
      />
      <Contents treatment={treatment} />
      <div className="treatment-page__main">
        <TreatmentBody treatment={treatment}>
          <PrintSheetButton />
        </TreatmentBody>
        <section className="treatment-page__booking band screen-only far">
          <h2>Eerst een kennismaking</h2>
          <Prose text={treatmentsPage.intake.text} />
          <MoreLink to="/consultatieplan">Zo verloopt een consultatie</MoreLink>
          <CallAndBook />
        </section>
        <ReadOn title="Andere behandelingen" after={treatment} among={treatments} />
      </div>
      <CareSheet
        title={`Na uw behandeling: ${treatment.title}`}
        signs={treatment.warningSigns}
        rules={treatment.aftercare}
        qrCode={<QrCode url={practice.siteUrl + treatment.path} />}
      />
    </div>
  );
}

/** On a wide screen it takes the place of the body's short bar of jump links. */
function Contents({ treatment }: { treatment: Treatment }) {
  return (
    <nav className="treatment-page__contents" aria-label="Op deze pagina">
      <p className="eyebrow">Op deze pagina</p>
      {sectionsOf(treatment).map(({ part, title }) => (
        <a key={part} href={`#${treatmentPartId(treatment.slug, part)}`}>
          {part === "zones" && hasPrices(treatment) ? "Zones en prijzen" : title}
        </a>
      ))}
    </nav>
  );
}
