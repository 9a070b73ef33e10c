/** The keys and list positions that lead to a value in a file. */
export type Path = PropertyKey[];

/** `error` always stops a build, and `launch` once the status is live. The other two never do. */
export type Severity = "error" | "launch" | "confirm" | "warning";

export type Finding = [Severity, message: string];

/** `field` names the place by its keys, for the file; `label` by its titles, for the editor's form. */
export type Place = { file: string; line?: number; path?: Path; field?: string; label?: string };

export type Problem = Place & { severity: Severity; message: string };

/** A mistake that the owner can mend. Its message is Dutch and is shown without a stack trace. */
export class OwnerError extends Error {}

/** What `read` gives, or nothing when it finds a mistake of the owner's. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof OwnerError)) throw error;
  }
}

export const headings: Record<Severity, string> = {
  error: "Fouten",
  launch: "Nog te doen voordat de site live kan",
  confirm: "Te bevestigen",
  warning: "Waarschuwingen",
};

export const stopsBuild = (problem: Problem, live: boolean) =>
  problem.severity === "error" || (live && problem.severity === "launch");

export function formatProblems(problems: Problem[]): string {
  return Object.entries(headings)
    .flatMap(([severity, heading]) => {
      const entries = problems
        .filter((problem) => problem.severity === severity)
        .sort((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0))
        .map(({ file, line, field, message }) => {
          const place = [file, line && `regel ${line}`, field].filter(Boolean).join(", ");
          return `- ${place}\n  ${message}`;
        });
      return entries.length ? [`${heading} (${entries.length})\n${entries.join("\n")}`] : [];
    })
    .join("\n\n");
}
