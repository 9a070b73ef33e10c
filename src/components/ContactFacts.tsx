import { Fragment } from "react";
import { Address, RouteLink } from "./Address.tsx";
import css from "./ContactFacts.css?raw";
import { FactList } from "./FactList.tsx";
import { EmailLink, PhoneLink } from "./links.tsx";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** How to reach the practice, where it is, and when it is open. */
export function ContactFacts({ withEmail }: { withEmail?: boolean }) {
  useStyles();
  const { hours } = useSite().contact;
  const place = (
    <p key="place" className="contact-facts__place">
      <Address />
      <RouteLink />
    </p>
  );
  const week = hours.length > 0 && (
    <dl key="week" className="contact-facts__hours">
      {hours.map((row, index) => (
        <Fragment key={index}>
          <dt>{row.days}</dt>
          <dd>{row.hours}</dd>
        </Fragment>
      ))}
    </dl>
  );
  return (
    <FactList
      facts={[
        ["Telefoon", <PhoneLink key="phone" />],
        ["E-mail", withEmail && <EmailLink key="email" />],
        ["Adres", place],
        ["Openingsuren", week],
      ]}
    />
  );
}
