import { Prose } from "../components/Prose.tsx";
import { useSite } from "../components/site-context.ts";
import { stylesheet } from "../components/stylesheet.ts";
import { formatLongDate, startOfBelgianDay } from "../content/values/date.ts";
import css from "./Notices.css?raw";

const useStyles = stylesheet(css);

/** The sample note and the closures. A script right after them hides a closure outside its dates. */
export function Notices() {
  useStyles();
  const { practice, closures, now } = useSite();
  const isSample = practice.status === "voorbeeld";
  const coming = closures.closures.filter(({ until }) => startOfBelgianDay(until, 1) > now);
  return (
    <>
      {isSample && (
        <aside className="notice notice--sample" aria-label="Voorbeeldsite">
          Voorbeeldsite: de praktijkgegevens zijn niet echt.
        </aside>
      )}
      {coming.map(({ from, until, cover, announceFrom = from }, index) => {
        const [first, last] = [formatLongDate(from), formatLongDate(until)];
        const period = from === until ? `op ${first}` : `van ${first} tot en met ${last}`;
        return (
          <aside
            key={index}
            className="notice"
            aria-label={`Sluiting ${period}`}
            data-from={startOfBelgianDay(announceFrom)}
            data-until={startOfBelgianDay(until, 1)}
          >
            <p className="notice__title">De praktijk is gesloten {period}.</p>
            <Prose text={cover} />
          </aside>
        );
      })}
    </>
  );
}
