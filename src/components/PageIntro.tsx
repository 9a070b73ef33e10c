import type { ReactNode } from "react";

export function PageIntro({ eyebrow, title, intro }: { eyebrow?: string; title: ReactNode; intro: string }) {
  return (
    <div id="inleiding" className="page-intro">
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h1>{title}</h1>
      <p className="page-intro__text">{intro}</p>
    </div>
  );
}
