import { Card } from "../../components/Card.tsx";
import { BookingLink, MoreLink, PageLink } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Portrait } from "../../components/Portrait.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import type { SitePath } from "../../content/paths.ts";
import { Face } from "../../illustrations/Face.tsx";
import css from "./Home.css?raw";

const useStyles = stylesheet(css);

export function Home() {
  useStyles();
  const { home, treatments, consultation, articles } = useSite();
  return (
    <div className="home">
      <div className="home__hero wrap">
        <svg className="home__face" viewBox="-30 -32 460 552" preserveAspectRatio="xMidYMax" aria-hidden="true">
          <Face />
        </svg>
        <div>
          <PageIntro eyebrow={home.eyebrow} title={home.headline} intro={home.intro} />
          <p className="actions">
            <BookingLink />
            <MoreLink to="/behandelingen">Bekijk de behandelingen</MoreLink>
          </p>
        </div>
      </div>

      <section className="band section">
        <div className="home__doctor split wrap">
          <Portrait />
          <Lead {...home.doctor} to="/visie" link="Visie en opleidingen" />
        </div>
      </section>

      <section className="section wrap">
        <Lead {...home.treatments} to="/behandelingen" link="Alle behandelingen" />
        <ul className="home__treatments">
          {treatments.map(({ path, title, summary, image }) => (
            <Card key={path}>
              <Picture drawing={image} />
              <h3>
                <PageLink to={path} className="card__link">
                  {title}
                </PageLink>
              </h3>
              <p className="quiet">{summary}</p>
            </Card>
          ))}
        </ul>
      </section>

      <section className="home__consultation split wrap">
        <Lead {...home.consultation} to="/consultatieplan" link="Lees het consultatieplan" />
        <ol>
          {consultation.steps.map(({ title }, index) => (
            <li key={index}>{title}</li>
          ))}
        </ol>
      </section>

      <section className="home__blog section split wrap">
        <Lead {...home.blog} to="/blog" link="Naar de blog" />
        <ul>
          {articles.slice(0, 3).map(({ path, title, image, photo }) => (
            <Card key={path}>
              <Picture drawing={image} photo={photo} />
              <PageLink to={path} className="card__link">
                {title}
              </PageLink>
            </Card>
          ))}
        </ul>
      </section>
    </div>
  );
}

function Lead({ title, text, to, link }: { title: string; text: string; to: SitePath; link: string }) {
  return (
    <div className="home__lead">
      <h2>{title}</h2>
      <Prose text={text} />
      <MoreLink to={to}>{link}</MoreLink>
    </div>
  );
}
