import type { Problem } from "../../../content/problems.ts";
import type { Reading } from "../../../content/read-site.ts";
import { type Form, valueAt } from "../forms/values.ts";
import { identity } from "../saving/objections.ts";

export const isDraft = (form: Form) => form.published === "nee";

/** A form's own problems. Of the rest of the site, only what the form causes or what keeps the page from showing. */
export function remarksOn(file: string, form: Form, typed: Reading, stored: Reading): Problem[] {
  const known = new Set(stored.problems.map(identity));
  return typed.problems.flatMap((problem): Problem[] => {
    if (problem.file !== file) {
      return !known.has(identity(problem)) || (!typed.site && problem.severity === "error") ? [problem] : [];
    }
    // In a draft, what is still blank is no mistake.
    const isBlank = problem.path?.length && !Object(valueAt(form, problem.path)).length;
    return [isDraft(form) && isBlank ? { ...problem, severity: "launch" } : problem];
  });
}
