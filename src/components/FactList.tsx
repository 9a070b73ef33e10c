import type { ReactNode } from "react";
import css from "./FactList.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** Labelled facts. One without a value is left out. */
export function FactList({ facts }: { facts: [label: string, value: ReactNode][] }) {
  useStyles();
  return (
    <dl className="fact-list">
      {facts
        .filter(([, value]) => value)
        .map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
