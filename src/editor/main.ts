import "./prepare.ts";
import "./editor.css";
import CMS from "@sveltia/cms";
import { schemaFor } from "../content/files.ts";
import { formatProblems } from "../content/problems.ts";
import { readSite } from "../content/read-site.ts";
import { configFor, editedFiles, type Repairs } from "./config.ts";
import { fromForm, toForm } from "./form.ts";
import { objections } from "./save-check.ts";
import type { Settings } from "./settings.ts";

const fetchSettings = async (): Promise<Settings> => (await fetch("settings.json", { cache: "no-store" })).json();

const settings = await fetchSettings();
const repairs: Repairs = JSON.parse(sessionStorage.repairs ?? "{}");
/** The text of every file as it is in the repository, and as it will be once the save under way succeeds. */
const sources = new Map<string, string>();
const saving = new Map<string, string>();

/** Sveltia shows the cause of an error with this message. */
const refusal = (reason: string) => new Error("saving_failed", { cause: new Error(reason) });

/** Sveltia's forms are fixed once it runs, so moving a file between its form and plain text takes a reload. */
function open(file: string, text: string, form: object | undefined) {
  sources.set(file, text);
  if (!form !== file in repairs) {
    const errors = readSite(sources, settings.pagePaths).problems.filter(
      (problem) => problem.file === file && problem.severity === "error",
    );
    if (form) delete repairs[file];
    else repairs[file] = formatProblems(errors);
    sessionStorage.repairs = JSON.stringify(repairs);
    location.reload();
  }
  return form ?? { source: text };
}

/** Sveltia notices another person's commit, but not a change to the local folder. */
async function refuseIfChangedOnDisk(file: string) {
  if (!settings.versions) return;
  const { versions } = await fetchSettings().catch(() => {
    throw refusal("De editor is gestopt. Start hem opnieuw met de opdracht edit, en klik hier nog eens op Opslaan.");
  });
  if (versions?.[file] !== settings.versions[file]) {
    throw refusal("Dit bestand is intussen elders gewijzigd. Herlaad deze pagina en breng uw wijziging opnieuw aan.");
  }
}

// A format is not told which file it reads or writes, so each file has its own.
for (const file of editedFiles(settings)) {
  const schema = schemaFor(file);
  if (!schema) continue;
  CMS.registerCustomFormat(file, "yaml", {
    fromFile: (text: string) => open(file, text, toForm(text, schema)),
    async toFile(values: { source?: string }) {
      await refuseIfChangedOnDisk(file);
      const text = values.source ?? fromForm(values, schema, sources.get(file) ?? "");
      const problems = objections(sources, file, text, settings.pagePaths);
      // A form has no line numbers.
      const shown = values.source ? problems : problems.map(({ line, ...problem }) => problem);
      if (problems.length) throw refusal(formatProblems(shown));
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
    if (text && schema) open(file, text, toForm(text, schema));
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
