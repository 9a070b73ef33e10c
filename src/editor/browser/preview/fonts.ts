import { fontsFile } from "../../settings.ts";

/** Fetched from the editor's own window: in Sveltia's pane, Firefox allows nothing from the editor's origin. */
const fonts = fetch(fontsFile).then(
  (response) => response.text(),
  () => "",
);

export async function addFonts(page: Document) {
  page.head.append(Object.assign(page.createElement("style"), { textContent: await fonts }));
}
