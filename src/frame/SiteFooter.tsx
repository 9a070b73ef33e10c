import type { ReactNode } from "react";
import { mark } from "../browser/marks.ts";
import { Address } from "../components/Address.tsx";
import { EmailLink, NewTabLink, PageLink, PhoneLink, urgentCarePath } from "../components/links.tsx";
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
  const { name, doctor, colleagues, analyticsId, credit } = practice;
  return (
    <footer className="site-footer far">
      <div className="site-footer__columns wrap">
        <Column label="Praktijk">
          <div translate="no">
            <p className="site-footer__name">{name}</p>
            {[doctor, ...colleagues].map((each, index) => (
              <p key={index}>{nameAndTitle(each)}</p>
            ))}
            <p className="site-footer__address">
              <Address />
            </p>
          </div>
        </Column>
        <Column label="Contact">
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
        </Column>
        <Column label="Pagina’s">
          <nav aria-label="Alle pagina’s">
            <Navigation links={footerLinks} />
          </nav>
        </Column>
        <OwnLinks />
      </div>
      <div className="site-footer__small wrap">
        <p>
          © <span {...mark("year")}>{new Date(now).getFullYear()}</span> <span translate="no">{name}</span>. Alle
          rechten voorbehouden.
        </p>
        {analyticsId && (
          <button type="button" className="scripted" {...mark("consent-change")}>
            Cookiekeuze wijzigen
          </button>
        )}
        <p>
          Website door <span translate="no">{credit}</span>
        </p>
      </div>
    </footer>
  );
}

function OwnLinks() {
  const { extraPages, practice, route } = useSite();
  if (extraPages.length + practice.links.length === 0) return null;
  return (
    <Column label="Meer">
      <ul>
        {extraPages.map(({ path, title }) => (
          <li key={path}>
            <PageLink to={path} aria-current={path === route.path ? "page" : undefined}>
              {title}
            </PageLink>
          </li>
        ))}
        {practice.links.map(({ title, url }, index) => (
          <li key={index}>
            <NewTabLink href={url}>{title}</NewTabLink>
          </li>
        ))}
      </ul>
    </Column>
  );
}

function Column({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <p className="eyebrow">{label}</p>
      {children}
    </div>
  );
}
