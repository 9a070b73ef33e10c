import { Card } from "../../components/Card.tsx";
import { PageLink } from "../../components/links.tsx";
import { Picture } from "../../components/Picture.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import type { Article, Treatment } from "../../content/site.ts";
import { hyphenate } from "../../content/text/long-words.ts";
import { Lead } from "./Lead.tsx";
import css from "./Teasers.css?raw";

const useStyles = stylesheet(css);

/** On a wide screen one or two stand beside the lead, up to five fill a row of tiles, and more make a list. */
function layoutOf(count: number) {
  if (count < 3) return "split";
  return count < 6 ? "teasers--tiles" : "teasers--list";
}

export function TreatmentTeasers() {
  const { home, treatments } = useSite();
  if (treatments.length === 0) return null;
  return (
    <section className={`teasers ${layoutOf(treatments.length)} wrap far`}>
      <Lead {...home.treatments} to="/behandelingen" link="Alle behandelingen" />
      <Teasers entries={treatments} />
    </section>
  );
}

export function NewestArticles() {
  const { home, articles } = useSite();
  if (articles.length === 0) return null;
  return (
    <section className="teasers teasers--articles split wrap far">
      <Lead {...home.blog} to="/blog" link="Naar de blog" />
      <Teasers entries={articles.slice(0, 3)} />
    </section>
  );
}

function Teasers({ entries }: { entries: (Treatment | Article)[] }) {
  useStyles();
  return (
    <ul>
      {entries.map(({ path, title, summary, image, ...entry }) => (
        <Card key={path}>
          <Picture drawing={image} photo={"photo" in entry ? entry.photo : undefined} sizes="8rem" />
          <div>
            <h3>
              <PageLink to={path} className="card__link">
                {hyphenate(title)}
              </PageLink>
            </h3>
            <p className="quiet">{summary}</p>
          </div>
        </Card>
      ))}
    </ul>
  );
}
