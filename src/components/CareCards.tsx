import type { WarningSigns } from "../content/site.ts";
import css from "./CareCards.css?raw";
import { DoctorOnCall } from "./DoctorOnCall.tsx";
import { Icon } from "./Icon.tsx";
import { Prose } from "./Prose.tsx";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

const doctorLevels = [
  { level: "immediately", className: "care-card care-card--immediately", action: "Bel meteen de arts bij:" },
  { level: "sameDay", className: "care-card", action: "Bel de arts dezelfde dag bij:" },
] as const;

/** The three levels of urgency: one action each, then the symptoms, the number, and what to do otherwise. */
export function CareCards({ signs, heading: Heading }: { signs: WarningSigns; heading: "h3" | "h4" }) {
  useStyles();
  const { advice } = useSite().consultation;
  return (
    <div className="care-cards">
      <div className="care-card care-card--emergency">
        {/* The button is in the head, so that no list of symptoms can push it out of view. */}
        <div className="care-card__head">
          <Heading>
            Bel <strong>112</strong> bij:
          </Heading>
          <a href="tel:112" className="button">
            <Icon name="phone" />
            Bel&nbsp;112
          </a>
        </div>
        <Symptoms symptoms={signs.emergency} />
        <Prose text={advice.emergency} />
      </div>
      {doctorLevels
        .filter(({ level }) => signs[level].length)
        .map(({ level, className, action }) => (
          <div key={level} className={className}>
            <Heading className="care-card__head">{action}</Heading>
            <Symptoms symptoms={signs[level]} />
            <DoctorOnCall level={level} />
          </div>
        ))}
    </div>
  );
}

function Symptoms({ symptoms }: { symptoms: string[] }) {
  return (
    <ul>
      {symptoms.map((symptom) => (
        <li key={symptom}>{symptom}</li>
      ))}
    </ul>
  );
}
