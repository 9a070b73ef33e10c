import { Prose } from "./Prose.tsx";
import css from "./Steps.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** A numbered path. */
export function Steps({ steps }: { steps: { title: string; text: string }[] }) {
  useStyles();
  return (
    <ol className="steps">
      {steps.map(({ title, text }, index) => (
        <li key={index}>
          <h3>{title}</h3>
          <Prose text={text} />
        </li>
      ))}
    </ol>
  );
}
