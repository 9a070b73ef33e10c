import { renderMarkdown } from "../content/markdown.ts";
import { useSite } from "./site-context.ts";

export function Prose({ text }: { text: string }) {
  const { facts, base } = useSite();
  return <div className="prose" dangerouslySetInnerHTML={{ __html: renderMarkdown(text, facts, base) }} />;
}
