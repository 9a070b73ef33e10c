import { MoreLink } from "../../components/links.tsx";
import { Prose } from "../../components/Prose.tsx";
import type { SitePath } from "../../content/paths.ts";

type Props = { title?: string; text: string; to: SitePath; link: string };

/** The few words with which a part of Home leads to its page. */
export function Lead({ title, text, to, link }: Props) {
  return (
    <div className="home__lead">
      {title && <h2>{title}</h2>}
      <Prose text={text} />
      <MoreLink to={to}>{link}</MoreLink>
    </div>
  );
}
