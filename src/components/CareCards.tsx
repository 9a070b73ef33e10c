import type { WarningSigns } from "../content/site.ts";
import css from "./CareCards.css?raw";
import { Icon } from "./Icon.tsx";
import { Prose } from "./Prose.tsx";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

const levels = [
  { key: "emergency", className: "care-cards__emergency", action: "Bel 112 bij:" },
  { key: "immediately", className: "care-cards__immediately", action: "Bel meteen de arts bij:" },
  { key: "sameDay", className: undefined, action: "Bel de arts dezelfde dag bij:" },
] as const;

/** The three levels of urgency: one action each, then the symptoms, the number, and what to do otherwise. */
export function CareCards({ signs, heading: Heading }: { signs: WarningSigns; heading: "h3" | "h4" }) {
  useStyles();
  const { consultation, facts } = useSite();
  return (
    <div className="care-cards">
      {levels
        .filter(({ key }) => signs[key].length)
        .map(({ key, className, action }) => (
          <div key={key} className={className}>
            <Heading>{action}</Heading>
            <ul>
              {signs[key].map((symptom) => (
                <li key={symptom}>{symptom}</li>
              ))}
            </ul>
            <a href={key === "emergency" ? "tel:112" : facts.telefoon.href} className="button button--outline">
              <Icon name="phone" />
              {key === "emergency" ? "Bel\u00a0112" : `Arts:\u00a0${facts.telefoon.text}`}
            </a>
            <Prose text={consultation.advice[key]} />
          </div>
        ))}
    </div>
  );
}
