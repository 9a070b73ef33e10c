import { statSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join, resolve } from "node:path";
import { renderToStaticMarkup } from "react-dom/server";
import { normalizePath, type RunnableDevEnvironment, type ViteDevServer } from "vite";
import { filesIn } from "../content/disk/folder.ts";
import type { Files } from "../generator/assets.ts";
import { baseOf, host, listen } from "./host.ts";

const reloadPath = "/__herlaad";
// The stream starts with the build's number, so a page also learns of a change that came while it loaded.
const reloadScript = (build: number) =>
  `<script>new EventSource("${reloadPath}").onmessage=({data})=>data==${build}||location.reload()</script>`;

/**
 * Changes whenever a file in the folder does. A watcher would miss a second write within moments, and a folder that
 * is moved away and back.
 */
function stateOf(folder: string) {
  try {
    return String(
      filesIn(folder).map((file) => {
        const { ctimeMs, size } = statSync(join(folder, file));
        return [file, ctimeMs, size];
      }),
    );
  } catch {
    return "unreadable";
  }
}

/** Serves the site from memory, and rebuilds it when the content or the source changes. */
export async function dev(vite: ViteDevServer, contentFolder: string, port: number) {
  const { runner, moduleGraph } = vite.environments.ssr as RunnableDevEnvironment;
  const openPages = new Set<ServerResponse>();
  let build = 0;

  async function rebuild(): Promise<Files> {
    try {
      const { generate } = await runner.import<typeof import("../generator/generate.ts")>("/src/generator/generate.ts");
      return (await generate(contentFolder)).files;
    } catch (error) {
      const { message } = error as Error;
      console.error(message);
      return new Map([["404.html", errorPage(message)]]);
    }
  }

  function changed() {
    const mine = ++build;
    // A burst of changes gives one rebuild.
    site = site.then((files) => (mine === build ? rebuild() : files));
    for (const page of openPages) page.write(`data: ${build}\n\n`);
  }

  let builtState = stateOf(contentFolder);
  let site = rebuild();
  vite.watcher.on("all", (_, path) => {
    if (!path.startsWith(resolve(vite.config.root, "src"))) return;
    // Vite does this too, but only after the rebuild has begun with the old code.
    moduleGraph.onFileChange(normalizePath(path));
    changed();
  });
  setInterval(() => {
    const state = stateOf(contentFolder);
    if (state !== builtState) changed();
    builtState = state;
  }, 200).unref();

  const { origin } = await listen(async (request, response) => {
    if (request.url !== reloadPath) {
      const script = reloadScript(build);
      return host(await site, { compress: false, script })(request, response);
    }
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write(`data: ${build}\n\n`);
    openPages.add(response.on("close", () => openPages.delete(response)));
  }, port);
  return `${origin}${baseOf(await site)}/`;
}

const errorPage = (message: string) =>
  `<!DOCTYPE html>${renderToStaticMarkup(
    <html lang="nl-BE">
      <title>Er klopt iets niet</title>
      <body style={{ font: "18px/1.5 sans-serif", maxWidth: "50em", margin: "2em auto", padding: "0 1em" }}>
        <h1>Er klopt iets niet</h1>
        <p style={{ whiteSpace: "pre-wrap" }}>{message}</p>
      </body>
    </html>,
  )}`;
