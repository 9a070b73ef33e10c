import { PageLink } from "../components/links.tsx";
import { useSite } from "../components/site-context.ts";
import { stylesheet } from "../components/stylesheet.ts";
import { partPath, parts } from "../content/paths.ts";
import css from "./ConsentBanner.css?raw";

const useStyles = stylesheet(css);

/** `pageUrl` is the one address that analytics may hear of. A page without it sends nothing. */
export function ConsentBanner({ analyticsId, pageUrl }: { analyticsId: string; pageUrl?: string }) {
  useStyles();
  const { practice, privacy } = useSite();
  return (
    <section
      className="consent-banner"
      aria-label="Cookies"
      hidden
      data-analytics-id={analyticsId}
      data-page-url={pageUrl}
      data-policy={privacy.website.version}
    >
      {/* Two short paragraphs, so that neither outgrows the page's own largest text. */}
      <p>Mag {practice.name} uw bezoek tellen met cookies van Google Analytics?</p>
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
