import { Address } from "../components/Address.tsx";
import { EmailLink, PageLink, PhoneLink, urgentCarePath } from "../components/links.tsx";
import { useSite } from "../components/site-context.ts";
import { stylesheet } from "../components/stylesheet.ts";
import { nameAndTitle } from "../content/site.ts";
import { Navigation } from "./Navigation.tsx";
import { footerLinks } from "./navigation-links.ts";
import css from "./SiteFooter.css?raw";

const useStyles = stylesheet(css);

export function SiteFooter() {
  useStyles();
  const { practice, now } = useSite();
  const { name, doctor, analyticsId, credit } = practice;
  return (
    <footer className="site-footer">
      <div className="site-footer__columns wrap">
        <div>
          <p className="site-footer__name">{name}</p>
          <p>
            {nameAndTitle(doctor)} <br />
            <Address />
          </p>
        </div>
        <ul>
          <li>
            <PhoneLink />
          </li>
          <li>
            <EmailLink />
          </li>
          <li>
            <PageLink to={urgentCarePath} className="site-footer__urgent">
              Dringende hulp na een behandeling
            </PageLink>
          </li>
        </ul>
        <nav aria-label="Alle pagina’s">
          <Navigation links={footerLinks} bookingClass="site-footer__booking" />
        </nav>
      </div>
      <div className="site-footer__small wrap">
        <p>
          © <span data-year>{new Date(now).getFullYear()}</span> {name}. Alle rechten voorbehouden.
        </p>
        {analyticsId && (
          <button type="button" className="scripted" data-consent-change>
            Cookiekeuze wijzigen
          </button>
        )}
        <p>Website door {credit}</p>
      </div>
    </footer>
  );
}
