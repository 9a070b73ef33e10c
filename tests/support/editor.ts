import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { filesIn } from "../../src/content/folder.ts";
import { test as base, expect } from "./browser.ts";
import { root } from "./content.ts";

export { expect };

/** Runs `praktijksite edit`, and gives its address once it has printed it. */
function startEditor(content) {
  const args = [join(root, "bin/praktijksite.js"), "edit", "--content", content, "--port", "0"];
  const child = spawn(process.execPath, args);
  let output = "";
  const url = new Promise((resolve, reject) => {
    child.stderr.on("data", (data) => (output += data));
    child.stdout.on("data", (data) => resolve(/http:\S+/.exec(data)?.[0]));
    child.on("exit", () => reject(new Error(output)));
  });
  return { url, stop: () => child.kill() };
}

/** No test can click in the browser's folder picker, so the browser's private file system stands in for the folder. */
export async function openFolder(page, url, content) {
  await page.addInitScript(() => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
  });
  await page.goto(url);
  const files = filesIn(content).map((file) => [`content/${file}`, [...readFileSync(join(content, file))]]);
  await page.evaluate(
    async (files) => {
      for (const [path, bytes] of files) {
        const steps = path.split("/");
        let folder = await navigator.storage.getDirectory();
        for (const step of steps.slice(0, -1)) folder = await folder.getDirectoryHandle(step, { create: true });
        const stream = await (await folder.getFileHandle(steps.at(-1), { create: true })).createWritable();
        await stream.write(new Uint8Array(bytes));
        await stream.close();
      }
    },
    [...files, [".git/HEAD", []]],
  );
  await page.getByRole("button", { name: "Map van de praktijk openen" }).click();
}

/** Copies what the editor wrote back to the content folder. */
export async function copyBack(page, content) {
  const files = await page.evaluate(async () => {
    const files = [];
    async function walk(folder, prefix) {
      for await (const [name, handle] of folder.entries()) {
        if (handle.kind === "directory") await walk(handle, `${prefix}${name}/`);
        else files.push([prefix + name, [...new Uint8Array(await (await handle.getFile()).arrayBuffer())]]);
      }
    }
    await walk(await (await navigator.storage.getDirectory()).getDirectoryHandle("content"), "");
    return files;
  });
  for (const [file, bytes] of files) {
    mkdirSync(dirname(join(content, file)), { recursive: true });
    writeFileSync(join(content, file), Buffer.from(bytes));
  }
}

export const test = base.extend({
  /** Starts the local editor on a content folder, and opens the folder in it. */
  edit: async ({ page }, use) => {
    const editors = [];
    await use(async (content) => {
      mkdirSync(join(content, "../.git"), { recursive: true });
      const editor = startEditor(content);
      editors.push(editor);
      await openFolder(page, await editor.url, content);
    });
    for (const editor of editors) editor.stop();
  },
});

/** Opens a file as the owner does: by its section and its name. */
export async function openFile(page, section, name) {
  await page.getByRole("treeitem", { name: section, exact: true }).click();
  await page.getByRole("row", { name, exact: true }).click();
  await expect(saveButton(page)).toBeVisible();
}

export const saveButton = (page) => page.getByRole("button", { name: "Opslaan" });
export const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Saves, which closes the file. */
export async function save(page) {
  await saveButton(page).click();
  await expect(saveButton(page)).toBeHidden();
}

/** Tries to save, and gives the reason for the refusal. */
export async function refusedSave(page) {
  await saveButton(page).click();
  const dialog = page.getByRole("alertdialog", { name: "Niet opgeslagen" });
  const reason = await dialog.innerText();
  await dialog.getByRole("button", { name: "OK" }).click();
  await expect(dialog).toBeHidden();
  return reason;
}

export async function setFirstPrice(page, treatment, price) {
  await openFile(page, "Behandelingen", treatment);
  await page.getByRole("button", { name: "Uitvouwen", exact: true }).first().click();
  await textbox(page, "Richtprijs").fill(price);
}

/** Sveltia draws a field only once it scrolls into view. */
async function field(page, label) {
  const group = page.getByRole("group", { name: new RegExp(`^Veld “.${label}.”$`) });
  await expect(async () => {
    await page
      .locator(".content .placeholder")
      .first()
      .scrollIntoViewIfNeeded({ timeout: 500 })
      .catch(() => {});
    await group.scrollIntoViewIfNeeded({ timeout: 500 });
  }).toPass();
  return group;
}

export async function choosePortrait(page, file) {
  await field(page, "De arts");
  await (await field(page, "Portret")).getByRole("button", { name: "Bladeren" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("dialog").getByRole("button", { name: "Uploaden" }).click();
  await (await chooser).setFiles(file);
  await page.getByRole("button", { name: "Invoegen" }).click();
  await expect((await field(page, "Portret")).locator("img")).toBeVisible({ timeout: 60_000 });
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
