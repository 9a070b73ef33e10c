import { dated, periodInWords, stillAhead } from "../components/dated.ts";
import { Prose } from "../components/Prose.tsx";
import { useSite } from "../components/site-context.ts";
import { stylesheet } from "../components/stylesheet.ts";
import css from "./Notices.css?raw";

const useStyles = stylesheet(css);

/** The sample note, the closures and the announcements. */
export function Notices() {
  useStyles();
  const { practice, closures, now } = useSite();
  return (
    <>
      {practice.status === "voorbeeld" && (
        <aside className="notice notice--sample" aria-label="Voorbeeldsite">
          Voorbeeldsite: de praktijkgegevens zijn niet echt.
        </aside>
      )}
      {stillAhead(closures.closures, now).map(({ from, until, cover, announceFrom = from }, index) => {
        const period = periodInWords({ from, until });
        return (
          <aside
            key={index}
            className="notice"
            aria-label={`Sluiting ${period}`}
            {...dated({ from: announceFrom, until })}
          >
            <p className="notice__title">De praktijk is gesloten {period}.</p>
            <Prose text={cover} />
          </aside>
        );
      })}
      {stillAhead(closures.announcements, now).map(({ title, text, ...period }, index) => (
        <aside key={index} className="notice notice--news" aria-label={`Mededeling: ${title}`} {...dated(period)}>
          <p className="notice__title">{title}</p>
          {text && <Prose text={text} />}
          <p className="unscripted">Dit bericht geldt {periodInWords(period)}.</p>
        </aside>
      ))}
    </>
  );
}
