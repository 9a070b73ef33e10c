import { spawn } from "node:child_process";
import { host, listen } from "../serve/host.ts";
import { editorFiles } from "./files.ts";
import { localSettings } from "./settings.ts";

/** Serves the editor's page. The browser itself reads and writes the folder, so this server changes nothing. */
export async function serveEditor(content: string, port: number) {
  const { root } = await localSettings(content);
  // The browser starts while these load.
  const ready = editorFiles();

  const { origin } = await listen(async (request, response) => {
    const files = await ready;
    if (request.url === "/settings.json") {
      const now = await localSettings(content).catch(() => undefined);
      if (!now) return response.writeHead(500).end();
      files.set("settings.json", JSON.stringify(now.settings));
    }
    host(files, { compress: false })(request, response);
  }, port);

  if (process.stdout.isTTY) openBrowser(origin);
  return { url: `${origin}/`, root };
}

function openBrowser(url: string) {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    // The address is printed too.
    .on("error", () => {})
    .unref();
}
