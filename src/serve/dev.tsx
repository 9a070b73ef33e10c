import type { ServerResponse } from "node:http";
import { resolve } from "node:path";
import { renderToStaticMarkup } from "react-dom/server";
import type { RunnableDevEnvironment, ViteDevServer } from "vite";
import type { Files } from "../generator/assets.ts";
import { baseOf, host, listen } from "./host.ts";

const reloadPath = "/__herlaad";
// The stream starts with the build's number, so a page also learns of a change that came while it loaded.
const reloadScript = (build: number) =>
  `<script>new EventSource("${reloadPath}").onmessage=({data})=>data==${build}||location.reload()</script>`;

/** Serves the site from memory, and rebuilds it when the content or the source changes. */
export async function dev(vite: ViteDevServer, contentFolder: string, port: number) {
  const { runner } = vite.environments.ssr as RunnableDevEnvironment;
  const openPages = new Set<ServerResponse>();
  let build = 0;

  async function rebuild(): Promise<Files> {
    try {
      const { generate } = await runner.import<typeof import("../generator/generate.ts")>("/src/generator/generate.ts");
      const { files } = await generate(contentFolder);
      // Only the subfolder stays: the security policy would block the reload script.
      return withReload(files.set("_headers", `${baseOf(files)}/*`), build);
    } catch (error) {
      const { message } = error as Error;
      console.error(message);
      return withReload(new Map([["404.html", errorPage(message)]]), build);
    }
  }

  let site = rebuild();
  vite.watcher.add(resolve(contentFolder)).on("all", (event, path) => {
    const watched = [resolve(contentFolder), resolve(vite.config.root, "src")];
    if (event === "addDir" || !watched.some((folder) => path.startsWith(folder))) return;
    const mine = ++build;
    // A burst of changes gives one rebuild.
    site = site.then((files) => (mine === build ? rebuild() : files));
    for (const page of openPages) page.write(`data: ${build}\n\n`);
  });

  const { origin } = await listen(async (request, response) => {
    if (request.url !== reloadPath) return host(await site, { compress: false })(request, response);
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write(`data: ${build}\n\n`);
    openPages.add(response.on("close", () => openPages.delete(response)));
  }, port);
  return `${origin}${baseOf(await site)}/`;
}

const withReload = (files: Files, build: number): Files =>
  new Map([...files].map(([file, body]) => [file, file.endsWith(".html") ? body + reloadScript(build) : body]));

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
