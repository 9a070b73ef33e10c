import type { CustomPreviewTemplateProps } from "@sveltia/cms";
import { type Field, fieldAt } from "../../../content/fields.ts";
import type { Site } from "../../../content/site.ts";
import { photoName } from "../../../content/values/photo.ts";
import { type Form, valueAt } from "../forms/values.ts";
import { cluesTo, holdersOf } from "./locate.ts";
import { morph } from "./morph.ts";
import { type Page, pathsFor, renderPage } from "./page.ts";
import { photoSourceFor } from "./photos.ts";

/** The last content that gave a page. */
export type Scene = { site: Site; file: string; root: Field; form: Form } & Pick<
  CustomPreviewTemplateProps,
  "getAsset"
>;

export const markAttribute = "data-edited";

let pane: { frame: HTMLIFrameElement; scene: Scene; path?: string; followed?: string } | undefined;
/** The field that she is in, or was in last: on a phone, the preview takes the form's place. */
let keyPath = "";

export function followFocus() {
  addEventListener("hashchange", () => {
    keyPath = "";
  });
  addEventListener("focusin", ({ target }) => {
    const field = (target as Element).closest?.<HTMLElement>("[data-key-path]")?.dataset.keyPath;
    if (!field || field === keyPath) return;
    keyPath = field;
    draw();
  });
}

export function showIn(frame: HTMLIFrameElement, scene: Scene) {
  pane = { ...(pane?.frame === frame && pane), frame, scene };
  draw();
}

function draw() {
  const document = pane?.frame.contentDocument;
  const style = document?.getElementById("page");
  if (!pane || !document || !style) return;
  const { site, file, root, form, getAsset } = pane.scene;
  const photoSource = photoSourceFor(getAsset, draw);
  const path = keyPath.split(".");
  const isPhoto = fieldAt(root, path)?.kind === "photo";
  const photo = isPhoto && photoSource({ name: photoName(String(valueAt(form, path))), frame: "whole" });
  const clues = cluesTo(root, form, path);
  const placesOn = (body: HTMLElement) =>
    photo
      ? [...body.querySelectorAll("img")].filter(({ src }) => src === photo.src)
      : clues.flatMap((clue) => holdersOf(body, clue));

  // Only a move to another field turns the page. An entry's own page has all of it.
  const moved = pane.followed !== keyPath;
  const [own = "/", ...others] = pathsFor(file);
  const isEntry = "published" in form;
  const render = (at: string) => renderPage(site, at, file, photoSource);
  let page: Page | undefined = render(moved || isEntry ? own : (pane.path ?? own));
  if (moved && !isEntry && (photo || clues.length) && page && !placesOn(page.body).length) {
    page = others.map(render).find((other) => other && placesOn(other.body).length) ?? page;
  }
  if (!page) return;
  if (style.textContent !== page.css) style.textContent = page.css;
  morph(document.body, page.body);
  pane.path = page.path;

  const place = placesOn(document.body).find((element) => element.closest("details") || element.checkVisibility());
  if (!place) return;
  (place.closest("li") ?? place).setAttribute(markAttribute, "");
  // After that, where she scrolls the preview is hers.
  if (moved) reveal(place);
  pane.followed = keyPath;
}

function reveal(place: Element) {
  place.closest("details")?.setAttribute("open", "");
  const view = place.ownerDocument.defaultView;
  const { top, bottom } = place.getBoundingClientRect();
  // Not `scrollIntoView`, which would move the editor around the frame too.
  if (view && (top < view.innerHeight / 6 || bottom > (view.innerHeight * 5) / 6))
    view.scrollBy(0, top - view.innerHeight / 3);
}
