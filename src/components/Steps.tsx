import { Prose } from "./Prose.tsx";

/** A numbered path. */
export function Steps({ steps }: { steps: { title: string; text: string }[] }) {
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
