import type { ReactNode } from "react";
import { useSite } from "../components/site-context.ts";
import { CallBar } from "./CallBar.tsx";
import { ConsentBanner } from "./ConsentBanner.tsx";
import { Notices } from "./Notices.tsx";
import { SiteFooter } from "./SiteFooter.tsx";
import { SiteHeader } from "./SiteHeader.tsx";

/** What stands around every page. */
export function Frame({ children }: { children: ReactNode }) {
  const { practice } = useSite();
  return (
    <>
      <a href="#inhoud" className="skip-link button">
        Naar de inhoud
      </a>
      <Notices />
      {practice.analyticsId && <ConsentBanner />}
      <CallBar />
      <SiteHeader />
      <main id="inhoud">{children}</main>
      <SiteFooter />
    </>
  );
}
