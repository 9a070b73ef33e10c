import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Files } from "../generator/assets.ts";

const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".txt": "text/plain; charset=utf-8",
  ".xml": "application/xml",
  ".svg": "image/svg+xml",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
};

/** The rules of a `_headers` file: a path on a line of its own, and its headers indented below it. */
function headerRules(files: Files) {
  return String(files.get("_headers") ?? "")
    .split(/\n(?=\S)/)
    .map((rule) => {
      const [path = "", ...lines] = rule.trim().split(/\n\s+/);
      return { path, headers: lines.map((line) => line.split(/: (.*)/) as [string, string]) };
    });
}

/** The subfolder that a site was built for. */
export const baseOf = (files: Files) => headerRules(files)[0]?.path.replace(/\/\*$/, "") ?? "";

/** Answers as a static host does: clean URLs, a 404 page, the headers of `_headers`, and brotli. */
export function host(files: Files, { compress = true } = {}) {
  const [rules, base] = [headerRules(files), baseOf(files)];
  const compressed = new Map<string, Buffer>();

  return (request: IncomingMessage, response: ServerResponse) => {
    const path = (request.url ?? "/").replace(/\?.*/, "");
    const name = path.startsWith(`${base}/`) ? path.slice(base.length + 1) || "index" : "404";
    const redirect = (location: string) => response.writeHead(302, { location }).end();
    if (base && (path === "/" || path === base)) return redirect(`${base}/`);
    if (name.endsWith("/") && files.has(`${name.slice(0, -1)}.html`)) return redirect(path.slice(0, -1));

    const found = [name, `${name}.html`].find((file) => files.has(file) && !/^(?:[._]|404)/.test(file));
    const file = found ?? "404.html";
    let body = files.get(file) ?? "";
    for (const rule of rules) {
      const matches = rule.path.endsWith("*") ? path.startsWith(rule.path.slice(0, -1)) : path === rule.path;
      if (matches) for (const [header, value] of rule.headers) response.setHeader(header, value);
    }
    const type = types[extname(file)] ?? "application/octet-stream";
    if (compress && /text|xml|json/.test(type) && /\bbr\b/.test(request.headers["accept-encoding"] ?? "")) {
      body = compressed.get(file) ?? brotliCompressSync(body);
      compressed.set(file, body as Buffer);
      response.setHeader("Content-Encoding", "br").setHeader("Vary", "Accept-Encoding");
    }
    response
      .writeHead(found ? 200 : 404, { "Content-Type": type, "Content-Length": Buffer.byteLength(body) })
      .end(body);
  };
}

/** Listens on this machine only. Port 0 takes any free port. */
export async function listen(listener: RequestListener, port: number) {
  const server = createServer(listener).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://localhost:${Object(server.address()).port}` };
}
