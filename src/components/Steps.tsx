import { Prose } from "./Prose.tsx";
import css from "./Steps.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = { steps: { title: string; text: string }[]; heading?: "h2" | "h3" };

/** A numbered path. */
export function Steps({ steps, heading: Heading = "h3" }: Props) {
  useStyles();
  return (
    <ol className="steps">
      {steps.map(({ title, text }, index) => (
        <li key={index}>
          <Heading>{title}</Heading>
          <Prose text={text} />
        </li>
      ))}
    </ol>
  );
}
