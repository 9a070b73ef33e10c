import type { ReactNode } from "react";
import css from "./Card.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** A list item that is one link: the `card__link` inside stretches over it. */
export function Card({ className, children }: { className?: string; children: ReactNode }) {
  useStyles();
  return <li className={className ? `${className} card` : "card"}>{children}</li>;
}
