import { fontsFile } from "../../settings.ts";

let fonts: Promise<string> | undefined;

/** Fetched from the editor's own window: in Sveltia's pane, Firefox allows nothing from the editor's origin. */
export function loadFonts(): Promise<string> {
  fonts ??= fetch(fontsFile).then(
    (response) => response.text(),
    () => "",
  );
  return fonts;
}

export async function addFonts(page: Document) {
  page.head.append(Object.assign(page.createElement("style"), { textContent: await loadFonts() }));
}
