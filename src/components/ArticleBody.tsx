import type { Article } from "../content/site.ts";
import css from "./ArticleBody.css?raw";
import { Prose } from "./Prose.tsx";
import { Steps } from "./Steps.tsx";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** An article's text and tips, on its page or in its dialog. */
export function ArticleBody({ article: { text, tips }, heading }: { article: Article; heading: "h2" | "h3" }) {
  useStyles();
  return (
    <div className="article-body">
      {text && <Prose text={text} heading={heading} />}
      {tips.length > 0 && <Steps steps={tips} heading={heading} />}
    </div>
  );
}
