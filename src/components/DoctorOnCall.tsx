import css from "./DoctorOnCall.css?raw";
import { dated, periodInWords, stillAhead } from "./dated.ts";
import { Icon } from "./Icon.tsx";
import { Prose } from "./Prose.tsx";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";
import { adviceAtOnce, coverAtOnce, linksTo1733, withNumbersInSight, withoutOwnNumbers } from "./urgent-wording.ts";

const useStyles = stylesheet(css);

/**
 * How to reach a doctor, and what to do if nobody answers. A closure's cover takes the place of the practice's number.
 * Paper and a page without scripts cannot follow the clock, so they give both, with the dates.
 */
export function DoctorOnCall({ level, lead }: { level: "immediately" | "sameDay"; lead?: string }) {
  useStyles();
  const { closures, consultation, facts, now } = useSite();
  const ahead = stillAhead(closures.closures, now);
  const atOnce = level === "immediately";
  const advice = consultation.advice[level];
  return (
    <div className="on-call">
      {lead && <OpenOrClosed text={lead} />}
      {ahead.map(({ cover, ...period }, index) => (
        <div key={index} className="on-call__cover" {...dated(period)}>
          <p>
            <strong>De praktijk is gesloten</strong> {periodInWords(period)}.
          </p>
          <UrgentText text={atOnce ? coverAtOnce(cover) : cover} atOnce={atOnce} />
        </div>
      ))}
      <p className="on-call__open">
        {ahead.length > 0 && <span className="on-call__otherwise">Op andere dagen: </span>}
        <a href={facts.spoednummer.href} className="button">
          <Icon name="phone" />
          Arts:&nbsp;{facts.spoednummer.text}
        </a>
      </p>
      <OpenOrClosed text={atOnce ? adviceAtOnce(advice) : advice} atOnce={atOnce} />
    </div>
  );
}

type TextProps = { text: string; atOnce?: boolean };

/** A text that may give the practice's number itself. */
function OpenOrClosed({ text, atOnce }: TextProps) {
  const whenClosed = withoutOwnNumbers(text, useSite().facts);
  if (whenClosed === text) return <UrgentText text={text} atOnce={atOnce} />;
  return (
    <>
      <div className="on-call__open">
        <UrgentText text={text} atOnce={atOnce} />
      </div>
      <div className="on-call__closed">
        <UrgentText text={whenClosed} atOnce={atOnce} />
      </div>
    </>
  );
}

function UrgentText({ text, atOnce }: TextProps) {
  return <Prose text={withNumbersInSight(text)} unlink={atOnce ? linksTo1733(text) : undefined} />;
}
