import { PageIntro } from "../../components/PageIntro.tsx";
import type { Article } from "../../content/site.ts";

export function ArticlePage({ article }: { article: Article }) {
  return (
    <div className="wrap">
      <PageIntro title={article.title} intro={article.summary} />
    </div>
  );
}
