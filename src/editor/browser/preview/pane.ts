import type { CustomPreviewTemplateProps } from "@sveltia/cms";
import type { Field } from "../../../content/fields.ts";
import type { Site } from "../../../content/site.ts";
import type { Form } from "../forms/values.ts";
import { locator } from "./locate.ts";
import { morph } from "./morph.ts";
import { pathsFor, renderPage } from "./page.ts";
import { photoSourceFor } from "./photos.ts";

/** The last content that gave a page. */
export type Scene = { site: Site; file: string; root: Field; form: Form } & Pick<
  CustomPreviewTemplateProps,
  "getAsset"
>;

export const markAttribute = "data-edited";

/** `path` is the page that shows, and `place` where the field `followed` stands on it. */
let pane: { frame: HTMLIFrameElement; scene: Scene; path?: string; followed?: string; place?: Element } | undefined;
/** The field that she is in, or was in last: on a phone, the preview takes the form's place. */
let keyPath = "";
let pause: ReturnType<typeof setTimeout>;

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

/** A keystroke renders one page. A search may render them all, so it waits for another field or a pause. */
function draw(search = pane?.followed !== keyPath) {
  const document = pane?.frame.contentDocument;
  const style = document?.getElementById("page");
  if (!pane || !document || !style) return;
  const { site, file, root, form, getAsset } = pane.scene;
  const photoSource = photoSourceFor(getAsset, () => draw(true));
  const placesOn = locator(root, form, keyPath.split("."), photoSource);

  const render = (path: string) => renderPage(site, path, file, photoSource);
  const [own = "/", ...others] = pathsFor(file);
  let page = render(search || !others.length ? own : (pane.path ?? own));
  if (search && placesOn && page && !placesOn(page.body).length) {
    page = others.map(render).find((other) => other && placesOn(other.body).length) ?? page;
  }
  if (!page) return;

  const visiblePlaces = () =>
    placesOn?.(document.body).filter((element) => element.closest("details") || element.getClientRects().length) ?? [];
  const before = visiblePlaces();
  if (style.textContent !== page.css) style.textContent = page.css;
  morph(document.body, page.body);
  // Her first letters stand all over the page: hers is the place that did not have them a keystroke ago.
  const [places, last] = [visiblePlaces(), pane.place];
  const place = search
    ? places[0]
    : (places.find((each) => each === last) ?? places.find((each) => !before.includes(each)));
  (place?.closest("li") ?? place)?.setAttribute(markAttribute, "");
  // While she stays in one place, where she scrolls the preview is hers.
  if (place && (place !== last || pane.followed !== keyPath)) reveal(place);
  Object.assign(pane, { path: page.path, followed: keyPath, place: place ?? last });

  clearTimeout(pause);
  if (!search && placesOn && !places.length) pause = setTimeout(() => draw(true), 600);
}

function reveal(place: Element) {
  place.closest("details")?.setAttribute("open", "");
  const view = place.ownerDocument.defaultView;
  const { top, bottom } = place.getBoundingClientRect();
  // Not `scrollIntoView`, which would move the editor around the frame too.
  if (view && (top < view.innerHeight / 6 || bottom > (view.innerHeight * 5) / 6))
    view.scrollBy(0, top - view.innerHeight / 3);
}
