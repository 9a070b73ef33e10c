import { mark } from "../../browser/marks.ts";
import { PageLink } from "../../components/links.tsx";
import { stylesheet } from "../../components/stylesheet.ts";
import type { Article } from "../../content/site.ts";
import css from "./Archive.css?raw";

const useStyles = stylesheet(css);

const yearOf = ({ date }: Article) => date?.slice(0, 4);

/** The articles without a card, by year. The script sends `/blog#slug` on to such an entry's link. */
export function Archive({ articles }: { articles: Article[] }) {
  useStyles();
  const years = [...new Set(articles.map(yearOf))];
  return (
    <section className="archive far">
      <h2>Meer artikels</h2>
      {years.map((year) => (
        <div key={year ?? ""} className="archive__year">
          {years.some(Boolean) && <h3>{year ?? "Zonder datum"}</h3>}
          <ul>
            {articles
              .filter((article) => yearOf(article) === year)
              .map(({ path, title }) => (
                <li key={path}>
                  <PageLink {...mark("entry")} to={path}>
                    {title}
                  </PageLink>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
