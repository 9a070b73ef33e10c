import type { ReactNode } from "react";
import { CallBar } from "../components/CallBar.tsx";
import { ConsentBanner } from "../components/ConsentBanner.tsx";
import { Notices } from "../components/Notices.tsx";
import { SiteFooter } from "../components/SiteFooter.tsx";
import { SiteHeader } from "../components/SiteHeader.tsx";
import { useSite } from "../components/site-context.ts";
import { footerLinks, headerLinks, type Route } from "./routes.ts";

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
