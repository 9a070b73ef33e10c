import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { test as base, expect } from "./browser.ts";
import { contentWith } from "./content.ts";
import { copyIn, standInForPicker, startEditor } from "./editor-folder.ts";

export { expect };

export const test = base.extend({
  /** One local editor serves every test: it holds no content. */
  editorUrl: [
    async ({}, use) => {
      const editor = startEditor(contentWith());
      await use(await editor.url);
      editor.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  /** Opens a content folder in the local editor. */
  edit: ({ page, editorUrl }, use) =>
    use(async (content) => {
      await page.addInitScript(standInForPicker);
      await page.goto(editorUrl);
      await copyIn(page, content);
      await page.getByRole("button", { name: "Map van de praktijk openen" }).click();
      await expect(statusBar(page)).toBeVisible();
    }),
});

export const read = (content, file) => readFileSync(join(content, file), "utf8");

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const saveButton = (page) => button(page, "Opslaan");
export const textbox = (within, name) => within.getByRole("textbox", { name, exact: true });
export const statusBar = (page) => page.getByRole("complementary", { name: "Uw site" });
export const checks = (page) => page.frameLocator("iframe.preview").getByRole("region", { name: "Controle" });
export const preview = (page) => page.frameLocator("iframe.preview").frameLocator("iframe");

export async function openSection(page, section) {
  const title = page.getByRole("toolbar", { name: "Collectie" });
  // Sveltia's tree starts to listen 100 ms after it is drawn.
  await expect(async () => {
    await page.getByRole("treeitem", { name: section, exact: true }).click();
    await expect(title).toHaveText(new RegExp(`^\\s*${section}`), { timeout: 1000 });
  }).toPass();
}

/** Opens a form as the owner does: by its section and its name. */
export async function openForm(page, section, name) {
  await openSection(page, section);
  await page.getByRole("row").getByText(name, { exact: true }).click();
  await expect(saveButton(page)).toBeVisible();
}

export async function addEntry(page, section) {
  await openSection(page, section);
  await page.getByRole("toolbar", { name: "Collectie" }).getByRole("button", { name: "Toevoegen" }).click();
}

export const leaveForm = (page) => button(page, "Bewerken annuleren").click();

/** A field by its keys, such as `zones.0.price`. Sveltia draws one only once it scrolls into view. */
export async function field(page, keyPath) {
  const found = page.locator(`[data-key-path="${keyPath}"]`).first();
  await expect(async () => {
    await page.evaluate((keyPath) => {
      if (document.querySelector(`[data-key-path="${keyPath}"]`)) return;
      document.querySelector("[data-mode=edit] .placeholder")?.scrollIntoView();
    }, keyPath);
    await found.scrollIntoViewIfNeeded({ timeout: 200 });
  }).toPass({ intervals: [0] });
  return found;
}

export async function fill(page, values) {
  for (const [keyPath, value] of Object.entries(values)) {
    const box = (await field(page, keyPath)).getByRole("textbox");
    // A long text learns of "select all" a moment later, so the new value can land beside the old one.
    await expect(async () => {
      await box.fill(value);
      expect(await box.evaluate((box) => box.value ?? box.textContent)).toBe(value);
    }).toPass();
  }
}

export const choose = async (page, keyPath, name) => (await field(page, keyPath)).getByRole("radio", { name }).click();

export const addItem = async (page, keyPath) =>
  (await field(page, keyPath))
    .getByRole("button", { name: /toevoegen$/ })
    .last()
    .click();

export async function setPrice(page, index, price) {
  const zone = (await field(page, "zones")).getByRole("button", { name: /^(?:Uit|Samen)vouwen$/ }).nth(index + 1);
  if ((await zone.getAttribute("aria-expanded")) !== "true") await zone.click();
  await fill(page, { [`zones.${index}.price`]: price });
}

/** Saves, which closes the form. */
export async function save(page) {
  await saveButton(page).click();
  await expect(page.getByRole("group", { name: "Content-editor" })).toBeHidden({ timeout: 30_000 });
}

/** Answers one of the editor's own dialogs, and gives its text. */
export async function answer(page, title, choice = "OK") {
  const dialog = page.getByRole("alertdialog", { name: title, exact: true });
  const text = await dialog.innerText({ timeout: 30_000 });
  await button(dialog, choice).click();
  return text;
}

/** Tries to save, and gives the reason for the refusal. */
export async function refusedSave(page) {
  await saveButton(page).click();
  return answer(page, "Niet opgeslagen");
}

export async function choosePhoto(page, keyPath, file, inDialog = async () => {}) {
  await (await field(page, keyPath)).getByRole("button", { name: "Bladeren" }).click();
  await inDialog();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("dialog").getByRole("button", { name: "Uploaden" }).click();
  await (await chooser).setFiles(file);
  await page.getByRole("button", { name: "Invoegen" }).click();
  await expect((await field(page, keyPath)).locator("img")).toBeVisible({ timeout: 60_000 });
}

/** A photo as a phone takes it: stored on its side, with its position. */
export const phonePhoto = async () => ({
  name: "Portret Zoë (1).JPG",
  mimeType: "image/jpeg",
  buffer: await sharp({ create: { width: 3000, height: 2000, channels: 3, background: "#c08060" } })
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 3/1 15/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer(),
});

/** 64 by 64 pixels of one colour, from libheif's encoder. */
export const heicPhoto = {
  name: "IMG_0001.HEIC",
  mimeType: "image/heic",
  buffer: Buffer.from(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAUJtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAFmAAEAAAAAAAAAGAAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEAAGh2YzEAAAAAwmlwcnAAAACkaXBjbwAAAHhodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoCCBBZbqSSmubgQEDAgAAAMACAAAAwAIQCIAAQAHRAHBcrAiQAAAABRpc3BlAAAAAAAAAEAAAABAAAAAEHBpeGkAAAAAAwgICAAAABZpcG1hAAAAAAAAAAEAAQOBAoMAAAAgbWRhdAAAABQoAa8LYPrGwdfeKre/QMQZHntO3A==",
    "base64",
  ),
};
