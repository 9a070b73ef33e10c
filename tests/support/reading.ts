import { loadContent } from "../../src/content/disk/load.ts";
import { formatProblems } from "../../src/content/problems.ts";
import { contentWith, live } from "./content.ts";

/** The report of one severity, as `check` prints it. */
export const report = async (folder, severity = "error") =>
  formatProblems((await loadContent(folder)).problems.filter((problem) => problem.severity === severity));

/** Reads the live sample, which has no problems of its own, with these changes. `found` has a line for each problem. */
export async function readLive(...changeSets) {
  const reading = await loadContent(contentWith(...live, ...changeSets));
  return {
    ...reading,
    found: reading.problems.map(({ severity, file, message }) => `${severity} ${file}: ${message}`),
  };
}
