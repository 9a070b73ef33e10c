import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { baseOf, host, listen } from "../src/serve/host.ts";
import { readFolder } from "../src/serve/preview.ts";
import { build, contentWith, live } from "../tests/support/content.ts";
import { twoYearsOn } from "../tests/support/grown-practice.ts";

const extraFile = "extra/annuleren.yaml";

// One line of text, so that it has a largest paint.
const emptyPage = `<!DOCTYPE html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><p>Leeg`;

// The one kind of page that the sample lacks.
const extraPage = { [extraFile]: twoYearsOn()[extraFile] };

// Other generators write `name/index.html` where this one writes `name.html`, and keep their scripts in a
// folder such as `_astro`, which the host hides. That folder is served under another name.
const unhidden = (path) => path.replace(/^(\/?)_(?=.*\/)/, "$1-_");
const asOurs = (files) =>
  new Map([...files].map(([file, body]) => [unhidden(file.replace(/\/index\.html$/, ".html")), body]));

/** The host compresses a file when it is first asked for, which would count as a slow answer. */
const warmUp = (url) =>
  new Promise((resolve, reject) => {
    const options = { family: 4, agent: false, headers: { "accept-encoding": "br" } };
    get(url, options, (response) => response.resume().on("end", resolve)).on("error", reject);
  });

/** `site.answered` logs each response with the size of its body. `site.delay` holds each one back. */
async function serve(name, files) {
  if (!files.has("index.html")) throw new Error(`${name} holds no built site.`);
  const answer = host(files);
  const { server, origin } = await listen(async (request, response) => {
    if (site.delay) await sleep(site.delay);
    const { url } = request;
    const end = response.end.bind(response);
    response.end = (body = "") => {
      site.answered.push({ url, status: response.statusCode, bytes: Buffer.byteLength(body) });
      return end(body);
    };
    answer(Object.assign(request, { url: unhidden(url) }), response);
  }, 0);
  const pages = [...files.keys()]
    .filter((file) => file.endsWith(".html") && file !== "404.html")
    .map((file) => ({ path: `/${file.replace(/(^index)?\.html$/, "")}`, html: files.get(file) }))
    .sort((a, b) => a.path.localeCompare(b.path));
  const site = { name, url: origin + baseOf(files), pages, server, answered: [], delay: 0 };
  for (const file of files.keys()) await warmUp(`${site.url}/${file}`);
  return site;
}

/** Serves the sample taken live, an empty page and each folder, all through the project's own host. */
export async function serveSites(folders) {
  const others = [];
  for (const folder of folders) others.push(await serve(folder, asOurs(readFolder(folder))));
  const ours = await serve("praktijksite", readFolder(build(contentWith(...live, extraPage))));
  // One page of each kind: the heaviest treatment, and one article.
  const repeats = /^\/(?:behandeling\/(?!spierontspanner)|artikel\/(?!gezonde-voeding))/;
  ours.pages = ours.pages.filter(({ path }) => !repeats.test(path));
  const empty = await serve("empty page", new Map([["index.html", emptyPage]]));
  const close = () => {
    for (const { server } of [ours, empty, ...others]) server.close();
  };
  return { ours, empty, others, close };
}
