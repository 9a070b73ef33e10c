import { mark } from "../browser/marks.ts";
import { Icon } from "../components/Icon.tsx";
import { PageLink } from "../components/links.tsx";
import { useSite } from "../components/site-context.ts";
import { stylesheet } from "../components/stylesheet.ts";
import { partPath, parts } from "../content/paths.ts";
import css from "./ConsentBanner.css?raw";

const useStyles = stylesheet(css);

/** It also tells the script the one address and title that analytics may hear of. A page without them sends nothing. */
export function ConsentBanner() {
  useStyles();
  const { practice, privacy, route } = useSite();
  return (
    <section
      className="consent-banner"
      aria-label="Cookies"
      hidden
      data-choice=""
      {...mark("analytics-id", practice.analyticsId)}
      {...mark("page-url", route.countsAs && practice.siteUrl + route.countsAs.path)}
      {...mark("page-title", route.countsAs?.title)}
      {...mark("policy", privacy.website.version)}
    >
      <div className="consent-banner__present">
        <p id="cookiekeuze_nu">
          Uw keuze nu: <strong data-if="accepted">geaccepteerd</strong>
          <strong data-if="refused">geweigerd</strong>
        </p>
        <button type="button" className="round" aria-label="Sluiten" aria-describedby="cookiekeuze_nu">
          <Icon name="close" />
        </button>
      </div>
      {/* Two short paragraphs, so that neither outgrows the page's own largest text. */}
      <p>
        Mag <span translate="no">{practice.name}</span> uw bezoek tellen met cookies van Google Analytics?
      </p>
      <p className="consent-banner__more">
        U wijzigt uw keuze onderaan de site. <PageLink to={partPath(parts.website)}>Over cookies</PageLink>
      </p>
      <div className="consent-banner__choices">
        <button type="button" className="button button--outline" value="accepted">
          Accepteren
        </button>
        <button type="button" className="button button--outline" value="refused">
          Weigeren
        </button>
      </div>
    </section>
  );
}
