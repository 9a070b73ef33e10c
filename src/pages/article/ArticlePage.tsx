import { ArticleBody } from "../../components/ArticleBody.tsx";
import { Day } from "../../components/Day.tsx";
import { EntryIntro } from "../../components/EntryIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Prose } from "../../components/Prose.tsx";
import { ReadOn } from "../../components/ReadOn.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import type { Article } from "../../content/site.ts";
import css from "./ArticlePage.css?raw";

const useStyles = stylesheet(css);

export function ArticlePage({ article }: { article: Article }) {
  useStyles();
  const { blog, articles } = useSite();
  return (
    <div className="article-page wrap">
      <article>
        <EntryIntro
          entry={article}
          parent={{ path: "/blog", title: "Blog" }}
          picture={
            <Picture
              drawing={article.image}
              photo={article.photo}
              sizes="(min-width: 48em) 14rem, 24vw"
              priority
              arch
            />
          }
        >
          <Day date={article.date} />
        </EntryIntro>
        <div className="article-page__text">
          <ArticleBody article={article} heading="h2" />
          <div className="article-page__note band">
            <Prose text={blog.note} heading="h2" />
          </div>
        </div>
      </article>
      <ReadOn title="Lees ook" after={article} among={articles} />
    </div>
  );
}
