import { Icon } from "../components/Icon.tsx";
import { CallButton, MoreLink, PageLink, PhoneLink, urgentCarePath } from "../components/links.tsx";
import { useSite } from "../components/site-context.ts";
import { stylesheet } from "../components/stylesheet.ts";
import { nameAndTitle } from "../content/site.ts";
import { Navigation } from "./Navigation.tsx";
import { headerLinks } from "./navigation-links.ts";
import css from "./SiteHeader.css?raw";

const useStyles = stylesheet(css);

export function SiteHeader() {
  useStyles();
  const { name, doctor, phone } = useSite().practice;
  return (
    <header className="site-header">
      <div className="site-header__row wrap">
        <PageLink
          to="/"
          className={name.length > 24 ? "site-header__name site-header__name--long" : "site-header__name"}
        >
          {name} <small>{nameAndTitle(doctor)}</small>
        </PageLink>
        <button type="button" className="site-header__toggle round" popoverTarget="menu" aria-label="Menu">
          <Icon name="menu" />
        </button>
        <div id="menu" className="site-header__menu" popover="auto">
          <button type="button" className="site-header__toggle round" popoverTarget="menu" aria-label="Menu sluiten">
            <Icon name="close" />
          </button>
          <nav aria-label="Hoofdmenu">
            <Navigation links={headerLinks} bookingClass="button" />
          </nav>
          <p className="site-header__help">
            <CallButton />
            <MoreLink to={urgentCarePath}>Dringende hulp</MoreLink>
          </p>
        </div>
        <PhoneLink className="site-header__phone">
          <Icon name="phone" />
          <span className="unseen">Bel </span>
          <span className="site-header__number">{phone.display}</span>
        </PhoneLink>
      </div>
    </header>
  );
}
