import { ArticleBody } from "../../components/ArticleBody.tsx";
import { Card } from "../../components/Card.tsx";
import { Day } from "../../components/Day.tsx";
import { Dialog, DialogLink } from "../../components/Dialog.tsx";
import { Icon } from "../../components/Icon.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import type { Article } from "../../content/site.ts";
import { Archive } from "./Archive.tsx";
import css from "./Blog.css?raw";

const useStyles = stylesheet(css);

const cardCount = 3;

export function Blog() {
  useStyles();
  const { blog, articles } = useSite();
  const [newest, older] = [articles.slice(0, cardCount), articles.slice(cardCount)];
  return (
    <>
      <div className="blog wrap">
        <PageIntro eyebrow="Blog" title={blog.heading} intro={blog.intro} />
        {newest.length > 0 && (
          <ul className="blog__articles" data-cards={newest.length}>
            {newest.map((article) => (
              <ArticleCard key={article.slug} article={article} />
            ))}
          </ul>
        )}
        {older.length > 0 && <Archive articles={older} />}
        <div className={articles.length ? "blog__note far" : "blog__note"}>
          <Prose text={articles.length ? blog.note : "Er zijn op dit moment geen artikels."} heading="h2" />
        </div>
      </div>
      {newest.map((article) => (
        <Dialog key={article.slug} entry={article}>
          <div className="blog__summary">
            <Picture drawing={article.image} photo={article.photo} sizes="150px" />
            <p>
              {article.summary}
              <Day date={article.date} />
            </p>
          </div>
          <ArticleBody article={article} heading="h3" />
        </Dialog>
      ))}
    </>
  );
}

function ArticleCard({ article }: { article: Article }) {
  const { summary, date, text, image, photo } = article;
  return (
    <Card>
      <Picture drawing={image} photo={photo} arch />
      <div>
        <h2>
          <DialogLink entry={article} />
        </h2>
        <p className="quiet">{summary}</p>
        <Day date={date} />
        <span className="more" aria-hidden="true">
          {text ? "Lees het artikel" : "Lees de tips"}
          <Icon name="arrow" />
        </span>
      </div>
    </Card>
  );
}
