import { spawn } from "node:child_process";
import { host, listen } from "../../serve/host.ts";
import { localSettings } from "./settings.ts";
import { editorSite } from "./static-site.ts";

/** Serves the editor's page. The browser itself reads and writes the folder, so this server changes nothing. */
export async function serveEditor(content: string, port: number) {
  const { root, settings } = await localSettings(content);
  const { server, origin } = await listen(() => {}, port);
  // Only now that the port is ours. The browser starts meanwhile.
  const ready = editorSite(settings).then((files) => host(files, { compress: false }));
  server.on("request", async (request, response) => (await ready)(request, response));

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
