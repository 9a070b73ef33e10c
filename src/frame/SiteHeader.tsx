import { PageLink } from "../components/links.tsx";
import { useSite } from "../components/site-context.ts";
import { stylesheet } from "../components/stylesheet.ts";
import { nameAndTitle } from "../content/site.ts";
import { Menu } from "./Menu.tsx";
import css from "./SiteHeader.css?raw";

const useStyles = stylesheet(css);

export function SiteHeader() {
  useStyles();
  const { practice, photoSource } = useSite();
  const { name, doctor } = practice;
  const logo = practice.logo && photoSource(practice.logo);
  // A wide logo leaves no room beside it, so it stands above the name.
  const stacked = logo?.width && logo.height && logo.width > 1.8 * logo.height;
  return (
    <header className="site-header">
      <div className="site-header__row wrap">
        <PageLink to="/" className={stacked ? "site-header__home site-header__home--stacked" : "site-header__home"}>
          {logo && <img src={logo.src} width={logo.width} height={logo.height} alt="" />}
          <span
            className={name.length > 24 ? "site-header__name site-header__name--long" : "site-header__name"}
            translate="no"
          >
            {name} <small>{nameAndTitle(doctor)}</small>
          </span>
        </PageLink>
        <Menu />
      </div>
    </header>
  );
}
