import type { ReactNode } from "react";
import css from "./Panel.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** A titled box beside a page's main text. */
export function Panel({
  title,
  className = "band",
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}) {
  useStyles();
  return (
    <section className={`panel ${className}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
