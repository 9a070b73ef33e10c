import { renderMarkdown } from "../content/markdown.ts";
import css from "./Prose.css?raw";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

export function Prose({ text }: { text: string }) {
  useStyles();
  const { facts, base } = useSite();
  return <div className="prose" dangerouslySetInnerHTML={{ __html: renderMarkdown(text, facts, base) }} />;
}
