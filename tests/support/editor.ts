import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "../../src/build/output.ts";
import { test as base, expect } from "./browser.ts";
import { root } from "./content.ts";

export { expect };

/** Runs `praktijksite edit`, and gives its address once it has printed it. */
export function startEditor(content) {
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
