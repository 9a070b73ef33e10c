/** `error` always stops a build, `launch` stops it once the status is live, `warning` never does. */
export type Severity = "error" | "launch" | "warning";

export type Problem = { severity: Severity; file: string; line?: number; field?: string; message: string };

/** A mistake that the owner can mend. Its message is Dutch and is shown without a stack trace. */
export class OwnerError extends Error {}

const headings: Record<Severity, string> = {
  error: "Fouten",
  launch: "Nog te doen voordat de site live kan",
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
