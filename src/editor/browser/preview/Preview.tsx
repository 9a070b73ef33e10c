import type { CustomPreviewTemplateProps } from "@sveltia/cms";
import { fieldOf } from "../../../content/fields.ts";
import type { Collection, FixedFile } from "../../../content/files.ts";
import { check } from "../checks.ts";
import { editOf, newFileFor } from "../forms/edit.ts";
import { followLink } from "../forms/go-to-field.ts";
import type { Form } from "../forms/values.ts";
import { fileAt, stored, storedReading } from "../repository.ts";
import { clashesIn } from "../saving/objections.ts";
import { Problems } from "../status/Problems.tsx";
import problemsCss from "../status/problems.css?raw";
import { addFonts } from "./fonts.ts";
import { markAttribute, type Scene, showIn } from "./pane.ts";
import css from "./preview.css?raw";
import { isDraft, remarksOn } from "./remarks.ts";

export type Subject = FixedFile | Collection;

/** The site's script would set this class. The page has a frame of its own, so that its styles meet none of ours. */
const emptyPage = `<!doctype html><html lang="nl-BE" class="js">
<style id="page"></style><style>
  * { scroll-behavior: auto !important; content-visibility: visible !important }
  [${markAttribute}] { outline: 1px dashed #8a4332 !important; outline-offset: 2px !important }
</style>`;

function prepare({ ownerDocument, contentDocument: page }: HTMLIFrameElement) {
  if (!page) return;
  for (const each of [ownerDocument, page]) addFonts(each);
  // No link leads out of the preview.
  page.addEventListener("click", (event) => (event.target as Element).closest("a") && event.preventDefault());
}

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
    const reading = check({ ...before, sources }, file);
    const { site } = reading;

    const shown = [...clashesIn([edit], before), ...remarksOn(file, form, reading, storedReading())];

    const shownSite = site ?? lastGood.get(document)?.site ?? storedReading().site;
    const scene = shownSite && { site: shownSite, file, root: fieldOf(subject.schema), form, getAsset };
    if (scene) lastGood.set(document, scene);
    const show = (frame: HTMLIFrameElement | null) => void (frame && scene && showIn(frame, scene));

    return (
      <>
        <style>{css + problemsCss}</style>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: it hears the clicks of its links, also those from a key */}
        <section aria-label="Controle" aria-live="polite" onClick={followLink}>
          {isDraft(form) && <p>Dit is een ontwerp. U kunt het opslaan zoals het is; niemand ziet het.</p>}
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
            prepare(currentTarget);
            show(currentTarget);
          }}
        />
      </>
    );
  };
