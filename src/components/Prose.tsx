import { renderMarkdown } from "../content/markdown.ts";
import css from "./Prose.css?raw";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

export function Prose({ text, heading }: { text: string; heading?: "h2" | "h3" | "h4" }) {
  useStyles();
  return <div className="prose" dangerouslySetInnerHTML={{ __html: renderMarkdown(text, useSite(), heading) }} />;
}
