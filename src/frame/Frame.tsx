import type { ReactNode } from "react";
import { useSite } from "../components/site-context.ts";
import { CallBar } from "./CallBar.tsx";
import { ConsentBanner } from "./ConsentBanner.tsx";
import { Notices } from "./Notices.tsx";
import { SiteFooter } from "./SiteFooter.tsx";
import { SiteHeader } from "./SiteHeader.tsx";

type Props = { earlyScript: ReactNode; children: ReactNode };

/** What stands around every page. */
export function Frame({ earlyScript, children }: Props) {
  const { practice } = useSite();
  return (
    <>
      <a href="#inhoud" className="skip-link button">
        Naar de inhoud
      </a>
      <Notices />
      {earlyScript}
      {practice.analyticsId && <ConsentBanner />}
      <CallBar />
      <SiteHeader />
      <main id="inhoud">{children}</main>
      <SiteFooter />
    </>
  );
}
