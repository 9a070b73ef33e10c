import type { CustomPreviewTemplateProps } from "@sveltia/cms";
import { fieldOf } from "../../../content/fields.ts";
import type { Collection, FixedFile } from "../../../content/files.ts";
import type { Problem } from "../../../content/problems.ts";
import { fontsFile } from "../../settings.ts";
import { check } from "../checks.ts";
import { editOf, newFileFor } from "../forms/edit.ts";
import { followLink } from "../forms/go-to-field.ts";
import { type Form, valueAt } from "../forms/values.ts";
import { fileAt, stored, storedReading } from "../repository.ts";
import { clashesIn, identity } from "../saving/objections.ts";
import { Problems } from "../status/Problems.tsx";
import problemsCss from "../status/problems.css?raw";
import { markAttribute, type Scene, showIn } from "./pane.ts";
import css from "./preview.css?raw";

export type Subject = FixedFile | Collection;

const fonts = new URL(fontsFile, location.href).href;

/** The site's script would set this class. The page has a frame of its own, so that its styles meet none of ours. */
const emptyPage = `<!doctype html><html lang="nl-BE" class="js"><link rel="stylesheet" href="${fonts}">
<style id="page"></style><style>
  * { scroll-behavior: auto !important; content-visibility: visible !important }
  [${markAttribute}] { outline: 1px dashed #8a4332 !important; outline-offset: 2px !important }
</style>`;

/** By Sveltia's document for the pane, which lives as long as the form does. */
const lastGood = new WeakMap<Document, Scene>();

/** Sveltia renders this with its own copy of React, so it may use no hook. */
export const previewOf = (subject: Subject) =>
  function Preview({ entry, getAsset, document }: CustomPreviewTemplateProps) {
    const before = stored();
    const form: Form = Object(entry.get("data")).toJS();
    const path = fileAt(String(entry.get("path")));
    const file = "file" in subject ? subject.file : path || newFileFor(subject, form, before.sources);
    const edit = editOf(file, form, subject.schema, before.sources);
    const sources = new Map(before.sources).set(file, edit.text);
    const { site, problems } = check({ ...before, sources }, file);

    // Of the rest of the site, only what this form causes, or what keeps the page from showing.
    const was = storedReading();
    const known = new Set(was.problems.map(identity));
    const concerns = (problem: Problem) =>
      problem.file === file || !known.has(identity(problem)) || (!site && problem.severity === "error");
    // In a draft, what is still blank is no mistake.
    const isDraft = form.published === "nee";
    const gentle = (problem: Problem): Problem =>
      isDraft && problem.file === file && problem.path && !Object(valueAt(form, problem.path)).length
        ? { ...problem, severity: "launch" }
        : problem;
    const shown = [...clashesIn([edit], before), ...problems.filter(concerns).map(gentle)];

    const shownSite = site ?? lastGood.get(document)?.site ?? was.site;
    const scene = shownSite && { site: shownSite, file, root: fieldOf(subject.schema), form, getAsset };
    if (scene) lastGood.set(document, scene);
    const show = (frame: HTMLIFrameElement | null) => void (frame && scene && showIn(frame, scene));

    return (
      <>
        <link rel="stylesheet" href={fonts} />
        <style>{css + problemsCss}</style>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: it hears the clicks of its links, also those from a key */}
        <section aria-label="Controle" aria-live="polite" onClick={followLink}>
          {isDraft && <p>Dit is een ontwerp. U kunt het opslaan zoals het is; niemand ziet het.</p>}
          {shown.length > 0 && <Problems problems={shown} sources={sources} open={file} />}
          {!site && (
            <p>{scene ? "Hieronder staat de laatste versie zonder fouten." : "Zonder fouten ziet u hier de pagina."}</p>
          )}
        </section>
        <iframe
          title="De pagina"
          srcDoc={emptyPage}
          ref={show}
          onLoad={({ currentTarget }) => {
            // No link leads out of the preview.
            currentTarget.contentDocument?.addEventListener("click", (event) => {
              if ((event.target as Element).closest("a")) event.preventDefault();
            });
            show(currentTarget);
          }}
        />
      </>
    );
  };
