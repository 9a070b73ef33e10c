import type { ReactNode } from "react";
import { useSite } from "../components/site-context.ts";
import { footerLinks, headerLinks, type Route } from "../pages/routes.ts";
import { CallBar } from "./CallBar.tsx";
import { ConsentBanner } from "./ConsentBanner.tsx";
import { Notices } from "./Notices.tsx";
import { SiteFooter } from "./SiteFooter.tsx";
import { SiteHeader } from "./SiteHeader.tsx";

type Props = { route: Route; url?: string; earlyScript: ReactNode };

/** What stands around every page. */
export function Frame({ route: { Page }, url, earlyScript }: Props) {
  const { analyticsId } = useSite().practice;
  return (
    <>
      <a href="#inhoud" className="skip-link button">
        Naar de inhoud
      </a>
      <Notices />
      {earlyScript}
      {analyticsId && <ConsentBanner analyticsId={analyticsId} pageUrl={url} />}
      <CallBar />
      <SiteHeader links={headerLinks} />
      <main id="inhoud">
        <Page />
      </main>
      <SiteFooter links={footerLinks} />
    </>
  );
}
