import type { ReactNode } from "react";
import { mark } from "../browser/marks.ts";
import { nameAndTitle, type WarningSigns } from "../content/site.ts";
import { CareCards } from "./CareCards.tsx";
import css from "./CareSheet.css?raw";
import { DoctorOnCall } from "./DoctorOnCall.tsx";
import { Icon } from "./Icon.tsx";
import { Prose } from "./Prose.tsx";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = {
  title: string;
  signs: WarningSigns;
  /** Without any, the general rules apply. */
  rules?: string[];
  /** A square picture for the top corner. It is printed 24 mm wide. */
  qrCode?: ReactNode;
};

/**
 * The A4 to take home. It shows only in print, on a page of its own. Put one anywhere in a page but not in a dialog,
 * and a `PrintSheetButton` where it suits. The cards come first, so that no number of rules pushes them off the page.
 */
export function CareSheet({ title, signs, rules, qrCode }: Props) {
  useStyles();
  const { consultation, practice, facts } = useSite();
  return (
    <div className="care-sheet">
      <div className="care-sheet__head">
        <div>
          <h2>{title}</h2>
          <p translate="no">
            <strong>{practice.name}</strong> · {facts.adres.text} <br />
            {[practice.doctor, ...practice.colleagues].map(nameAndTitle).join(" · ")}
          </p>
        </div>
        {qrCode && <div className="care-sheet__code">{qrCode}</div>}
      </div>
      <CareCards signs={signs} heading="h3" />
      {signs.immediately.length + signs.sameDay.length === 0 && <DoctorOnCall level="sameDay" />}
      <h3>Wat is normaal?</h3>
      <Prose text={consultation.normal} />
      <h3>Nazorg</h3>
      {!rules?.length && <p>{consultation.aftercareIntro}</p>}
      <ul className="care-sheet__rules">
        {(rules?.length ? rules : consultation.aftercare).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </div>
  );
}

/** Prints the page's `CareSheet`, and nothing else. */
export function PrintSheetButton() {
  return (
    <button type="button" className="button button--outline scripted" {...mark("print-sheet")}>
      <Icon name="print" />
      Afdrukken voor thuis
    </button>
  );
}
