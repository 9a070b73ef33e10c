import { Icon } from "../components/Icon.tsx";
import { PageLink, PhoneLink, urgentCarePath } from "../components/links.tsx";
import { useSite } from "../components/site-context.ts";
import { stylesheet } from "../components/stylesheet.ts";
import css from "./Menu.css?raw";
import { Navigation } from "./Navigation.tsx";
import { headerLinks } from "./navigation-links.ts";

const useStyles = stylesheet(css);

/** The header's links: two rows on a wide screen, and otherwise a panel behind a button. */
export function Menu() {
  useStyles();
  const { phone } = useSite().practice;
  return (
    <>
      <button type="button" className="menu__toggle round" popoverTarget="menu" aria-label="Menu">
        <Icon name="menu" />
      </button>
      <div id="menu" className="menu" popover="auto">
        {/* A popover's own backdrop lets a tap through to the page. */}
        <button type="button" className="menu__veil" popoverTarget="menu" tabIndex={-1} aria-hidden="true" />
        <div className="menu__panel">
          {/* biome-ignore lint/a11y/noAutofocus: in a popover it only says where the focus starts */}
          <button type="button" className="menu__toggle round" popoverTarget="menu" aria-label="Menu sluiten" autoFocus>
            <Icon name="close" />
          </button>
          <p className="menu__help">
            <PageLink to={urgentCarePath}>
              <Icon name="aid" />
              Dringende hulp
            </PageLink>
            <PhoneLink>
              <Icon name="phone" />
              <span className="unseen">Bel&nbsp;de&nbsp;</span>
              Praktijk:&nbsp;{phone.display}
            </PhoneLink>
          </p>
          <nav aria-label="Hoofdmenu">
            <Navigation links={headerLinks} bookingClass="button" />
          </nav>
        </div>
      </div>
    </>
  );
}
