import type { WarningSigns } from "../content/site.ts";
import { Icon } from "./Icon.tsx";
import { PhoneLink } from "./links.tsx";
import { useSite } from "./site-context.ts";

/** The three levels of urgency: one action each, then the symptoms, then the number. */
export function CareCards({ signs, heading: Heading }: { signs: WarningSigns; heading: "h3" | "h4" }) {
  const callDoctor = (
    <PhoneLink className="button button--outline">
      <Icon name="phone" />
      {useSite().practice.phone.display}
    </PhoneLink>
  );
  const levels = [
    {
      className: "care-cards__emergency",
      action: "Bel 112 bij:",
      symptoms: signs.emergency,
      otherwise: "Wacht niet af en rij niet zelf.",
      call: (
        <a href="tel:112" className="button">
          <Icon name="phone" />
          Bel&nbsp;112
        </a>
      ),
    },
    {
      className: "care-cards__immediately",
      action: "Bel meteen de arts bij:",
      symptoms: signs.immediately,
      otherwise: "Geen antwoord? Ga meteen naar de spoeddienst, ook ’s nachts.",
      call: callDoctor,
    },
    {
      className: "care-cards__same-day",
      action: "Bel de arts dezelfde dag bij:",
      symptoms: signs.sameDay,
      otherwise: (
        <>
          Geen antwoord? Bel uw huisarts of, buiten de uren, de wachtdienst op <a href="tel:1733">1733</a>.
        </>
      ),
      call: callDoctor,
    },
  ];
  return (
    <div className="care-cards">
      {levels
        .filter(({ symptoms }) => symptoms.length)
        .map(({ className, action, symptoms, otherwise, call }) => (
          <div key={action} className={className}>
            <Heading>{action}</Heading>
            <ul>
              {symptoms.map((symptom) => (
                <li key={symptom}>{symptom}</li>
              ))}
            </ul>
            <p>{otherwise}</p>
            {call}
          </div>
        ))}
    </div>
  );
}
