import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "../../src/content/disk/folder.ts";
import { root } from "./content.ts";

/** Runs `praktijksite edit`, and gives its address once it has printed it. */
export function startEditor(content) {
  mkdirSync(join(content, "../.git"), { recursive: true });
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

/** Puts files of a content folder in the browser's private file system. */
export const copyIn = (page, content, files = filesIn(content)) =>
  page.evaluate(
    async (files) => {
      for (const [path, data] of files) {
        const steps = path.split("/");
        let folder = await navigator.storage.getDirectory();
        for (const step of steps.slice(0, -1)) folder = await folder.getDirectoryHandle(step, { create: true });
        const stream = await (await folder.getFileHandle(steps.at(-1), { create: true })).createWritable();
        await stream.write(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)));
        await stream.close();
      }
    },
    [...files.map((file) => [`content/${file}`, readFileSync(join(content, file), "base64")]), [".git/HEAD", ""]],
  );

/** No test can click in the browser's folder picker, so that file system stands in for the folder. */
export function standInForPicker() {
  window.showDirectoryPicker = () => navigator.storage.getDirectory();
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
