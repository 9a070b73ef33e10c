import { stylesheet } from "../../components/stylesheet.ts";
import type { Colleague } from "../../content/site.ts";
import css from "./Timeline.css?raw";

const useStyles = stylesheet(css);

export function Timeline({ trainings }: Pick<Colleague, "trainings">) {
  useStyles();
  if (trainings.length === 0) return null;
  return (
    <ol className="timeline">
      {trainings.map(({ title, institution, year }, index) => (
        <li key={index}>
          {year && <p className="eyebrow">{year}</p>}
          <p className="timeline__title">{title}</p>
          {institution && (
            <p className="quiet" translate="no">
              {institution}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
