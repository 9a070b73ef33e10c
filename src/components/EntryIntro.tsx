import type { ReactNode } from "react";
import type { PagePath } from "../content/paths.ts";
import { hyphenate } from "../content/text/long-words.ts";
import css from "./EntryIntro.css?raw";
import { Icon } from "./Icon.tsx";
import { PageLink } from "./links.tsx";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = {
  entry: { title: string; summary: string };
  parent: { path: PagePath; title: string };
  picture: ReactNode;
  children?: ReactNode;
};

/** The top of a treatment's or an article's own page, with the way back to the page that lists it. */
export function EntryIntro({ entry: { title, summary }, parent, picture, children }: Props) {
  useStyles();
  return (
    <div id="inleiding" className="entry-intro">
      <PageLink to={parent.path} className="eyebrow screen-only">
        <Icon name="arrow" />
        {parent.title}
      </PageLink>
      <h1>{hyphenate(title)}</h1>
      <div className="entry-intro__text">
        <p>{summary}</p>
        {children}
      </div>
      {picture}
    </div>
  );
}
