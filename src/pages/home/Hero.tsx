import { ContactFacts } from "../../components/ContactFacts.tsx";
import { BookingLink, MoreLink } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Photo } from "../../components/Photo.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { Face } from "../../illustrations/Face.tsx";
import css from "./Hero.css?raw";

const useStyles = stylesheet(css);

export function Hero() {
  useStyles();
  const { eyebrow, headline, intro, heroPhoto } = useSite().home;
  return (
    <div className="hero wrap">
      <div className="hero__arch">
        {heroPhoto ? (
          <Photo photo={heroPhoto} sizes="(min-width: 48em) 30rem, 90vw" priority />
        ) : (
          <svg viewBox="-30 -32 460 552" preserveAspectRatio="xMidYMax" aria-hidden="true">
            <Face />
          </svg>
        )}
      </div>
      <div>
        <PageIntro eyebrow={eyebrow} title={headline} intro={intro} />
        <p className="actions">
          <BookingLink />
          <MoreLink to="/behandelingen">Bekijk de behandelingen</MoreLink>
        </p>
      </div>
      <ContactFacts />
    </div>
  );
}
