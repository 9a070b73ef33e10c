import { renderMarkdown } from "../content/text/markdown.ts";
import css from "./Prose.css?raw";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** The links in `unlink` become plain text, as those to a draft do. */
export function Prose({ text, heading, unlink }: { text: string; heading?: "h2" | "h3" | "h4"; unlink?: string[] }) {
  useStyles();
  const site = useSite();
  const surroundings = unlink ? { ...site, draftLinks: new Set([...site.draftLinks, ...unlink]) } : site;
  return <div className="prose" dangerouslySetInnerHTML={{ __html: renderMarkdown(text, surroundings, heading) }} />;
}
