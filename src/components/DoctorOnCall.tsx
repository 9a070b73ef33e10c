import css from "./DoctorOnCall.css?raw";
import { dated, periodInWords, stillAhead } from "./dated.ts";
import { Icon } from "./Icon.tsx";
import { Prose } from "./Prose.tsx";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";
import {
  names1733,
  namesEmergencyDepartment,
  reachesDoctor,
  without1733Link,
  withoutOwnNumbers,
} from "./urgent-wording.ts";

const useStyles = stylesheet(css);

type Props = { level: "immediately" | "sameDay" /** What to say before the number. */; lead?: string };

/**
 * How to reach a doctor, and what to do if nobody answers. A closure's cover takes the place of the practice's number.
 * Paper and a page without scripts cannot follow the clock, so they give both, with the dates.
 */
export function DoctorOnCall({ level, lead }: Props) {
  useStyles();
  const { closures, consultation, facts, now } = useSite();
  const ahead = stillAhead(closures.closures, now);
  const atOnce = level === "immediately";
  const advice = consultation.advice[level];
  return (
    <div className="on-call">
      {lead && <OwnText text={lead} />}
      {ahead.map((closure, index) => (
        <div key={index} className="on-call__cover" {...dated(closure)}>
          <p>
            <strong>De praktijk is gesloten</strong> {periodInWords(closure)}.
          </p>
          <Prose text={atOnce ? coverAtOnce(closure.cover) : closure.cover} />
        </div>
      ))}
      <p className="on-call__open">
        {ahead.length > 0 && <span className="on-call__otherwise">Op andere dagen: </span>}
        <a href={facts.spoednummer.href} className="button">
          <Icon name="phone" />
          Arts: {facts.spoednummer.text}
        </a>
      </p>
      <OwnText text={atOnce ? not1733(advice) : advice} />
      {atOnce && !namesEmergencyDepartment(advice) && <p>Geen antwoord? Ga meteen naar de spoeddienst.</p>}
    </div>
  );
}

const not1733 = (text: string) =>
  names1733(text) ? `${without1733Link(text)}\n\nBel voor deze klachten niet naar 1733.` : text;

function coverAtOnce(cover: string) {
  if (reachesDoctor(cover)) return not1733(cover);
  return `${names1733(cover) ? "" : cover}\n\n**Ga met deze klachten meteen naar de spoeddienst.**`;
}

/** A text of the owner, which may give the practice's number itself. */
function OwnText({ text }: { text: string }) {
  const { facts } = useSite();
  const whenClosed = withoutOwnNumbers(text, facts);
  if (whenClosed === text) return <Prose text={text} />;
  return (
    <>
      <div className="on-call__open">
        <Prose text={text} />
      </div>
      <div className="on-call__closed">
        <Prose text={whenClosed} />
      </div>
    </>
  );
}
