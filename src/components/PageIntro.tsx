import type { ReactNode } from "react";
import css from "./PageIntro.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = { eyebrow?: string; title: ReactNode; intro: string; children?: ReactNode };

export function PageIntro({ eyebrow, title, intro, children }: Props) {
  useStyles();
  return (
    <div id="inleiding" className="page-intro">
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h1>{title}</h1>
      <p className="page-intro__text">{intro}</p>
      {children}
    </div>
  );
}
