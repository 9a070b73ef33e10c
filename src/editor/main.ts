import "./prepare.ts";
import "./editor.css";
import CMS from "@sveltia/cms";
import type { z } from "zod";
import { schemaFor } from "../content/files.ts";
import { parseFile } from "../content/parse-file.ts";
import { formatProblems, type Problem } from "../content/problems.ts";
import { configFor, editedFiles, labelOf, type Repairs } from "./config.ts";
import { fingerprint } from "./fingerprint.ts";
import { fromForm, toForm } from "./form.ts";
import { objections } from "./save-check.ts";
import type { Settings } from "./settings.ts";

const fetchSettings = async (): Promise<Settings> => (await fetch("settings.json", { cache: "no-store" })).json();
const storedRepairs = (): Repairs => JSON.parse(sessionStorage.repairs ?? "{}");

const settings = await fetchSettings();
const repairs = storedRepairs();
/** The text of every file as it is in the repository, and as it will be once the save under way succeeds. */
const sources = new Map<string, string>();
const saving = new Map<string, string>();

/** Sveltia shows the cause of an error with this message. */
const refusal = (reason: string) => new Error("saving_failed", { cause: new Error(reason) });

/** Notes whether a file needs repair. Sveltia's forms are fixed once it runs, so `stale` asks for a reload. */
function read(file: string, text: string, schema: z.ZodType) {
  sources.set(file, text);
  const form = toForm(text, schema);
  const problems = form ? [] : parseFile(file, text, schema).problems;
  const report = form ? undefined : formatProblems(problems.filter(({ severity }) => severity === "error"));
  sessionStorage.repairs = JSON.stringify({ ...storedRepairs(), [file]: report });
  return { values: form ?? { source: text }, stale: report !== repairs[file] };
}

/** Sveltia notices another person's commit, but not a change to the local folder. */
async function refuseIfChangedOnDisk(file: string) {
  if (!settings.versions) return;
  const { versions } = await fetchSettings().catch(() => {
    throw refusal("De editor is gestopt. Start hem opnieuw met de opdracht edit, en klik hier nog eens op Opslaan.");
  });
  // Deleting or renaming a photo also writes a file, and no postSave follows.
  const ours = [settings.versions[file], await fingerprint(saving.get(file) ?? "")];
  if (!ours.includes(versions?.[file])) {
    throw refusal("Dit bestand is intussen elders gewijzigd. Herlaad deze pagina en breng uw wijziging opnieuw aan.");
  }
}

/** A form has no file names, keys or line numbers. The position in a list stays. */
function asSheSeesIt(problem: Problem): Problem {
  if (problem.file in repairs) return problem;
  const field = problem.field?.replace(
    / \([^(]*\)$/,
    (keys) =>
      keys
        .match(/ \d+/g)
        ?.map((at) => `, nr.${at}`)
        .join("") ?? "",
  );
  return { ...problem, file: labelOf(problem.file, settings), field, line: undefined };
}

// A format is not told which file it reads or writes, so each file has its own.
for (const file of editedFiles(settings)) {
  const schema = schemaFor(file);
  if (!schema) continue;
  CMS.registerCustomFormat(file, "yaml", {
    fromFile(text: string) {
      const { values, stale } = read(file, text, schema);
      if (stale) location.reload();
      return values;
    },
    async toFile(values: { source?: string }) {
      await refuseIfChangedOnDisk(file);
      const text = file in repairs ? (values.source ?? "") : fromForm(values, schema, sources.get(file) ?? "");
      const problems = objections(sources, file, text);
      const report = formatProblems(problems.map(asSheSeesIt)).replaceAll("\n- ", "\n\n");
      const mayDecide = problems.every(({ severity }) => severity === "warning");
      if (report && !(mayDecide && confirm(`${report}\n\nToch opslaan?`))) throw refusal(report);
      saving.set(file, text);
      return text;
    },
  });
}

CMS.registerEventListener({
  name: "postSave",
  async handler({ entry }) {
    const file = String(entry.get("path")).slice(settings.folder.length);
    const [text, schema] = [saving.get(file), schemaFor(file)];
    // Once Sveltia has closed the file; any sooner, it warns of unsaved changes.
    if (text && schema && read(file, text, schema).stale) addEventListener("hashchange", () => location.reload());
    if (settings.versions) settings.versions[file] = (await fetchSettings()).versions?.[file] ?? "";
  },
});

const hostOf = (url: string) => new URL(url).host.replace(/^www\./, "");

// The access token is kept per origin, where any script of the public site could read it.
if (settings.siteUrl && hostOf(settings.siteUrl) === hostOf(location.href)) {
  document.body.textContent = "De editor mag niet op het adres van uw site staan. Geef hem een eigen (sub)domein.";
} else {
  document.documentElement.classList.toggle("local", !!settings.versions);
  CMS.init({ config: configFor(settings, repairs) });
}
