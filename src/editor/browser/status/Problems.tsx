import type { Problem, Severity } from "../../../content/problems.ts";
import type { Sources } from "../../../content/read-files.ts";
import { formAddress, formLabel, sectionIndexOf } from "../forms/places.ts";

const kinds: Record<Severity, string> = {
  error: "Fout",
  launch: "Te doen",
  confirm: "Te bevestigen",
  warning: "Let op",
};

const distinct = <T,>(values: T[]) => [...new Set(values)];

/** One line for each message, with a link to every field that it is about. `open` is the file whose form is open. */
export function Problems({ problems, sources, open }: { problems: Problem[]; sources: Sources; open?: string }) {
  const ranked = Object.keys(kinds).flatMap((severity) => problems.filter((each) => each.severity === severity));
  const lines = distinct(ranked.map(({ message }) => message)).map((message) =>
    ranked.filter((each) => each.message === message),
  );
  const placeOf = ({ file, label, line, path }: Problem) =>
    [open && file !== open && formLabel(file, sources), label || (line && !path?.length && `Regel ${line}`)]
      .filter(Boolean)
      .join(", ");
  return (
    <ul className="problems">
      {lines.map(([first, ...rest]) => (
        <li key={first?.message} data-severity={first?.severity}>
          <b>{first && kinds[first.severity]}</b>
          <span>
            {[first ?? [], rest].flat().map((problem, index) => (
              <a
                key={index}
                href={problem.file === open ? "#" : formAddress(problem.file)}
                data-field={problem.path?.join(".") ?? ""}
              >
                {placeOf(problem) || formLabel(problem.file, sources)}
              </a>
            ))}
            <small>{first?.message}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function ProblemsByForm({ problems, sources }: { problems: Problem[]; sources: Sources }) {
  const files = distinct(problems.map(({ file }) => file)).sort((a, b) => sectionIndexOf(a) - sectionIndexOf(b));
  return files.map((file) => (
    <section key={file} aria-label={formLabel(file, sources)}>
      <h3>{formLabel(file, sources)}</h3>
      <Problems problems={problems.filter((each) => each.file === file)} sources={sources} />
    </section>
  ));
}
