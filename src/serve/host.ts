import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Files } from "../generator/assets.ts";
import { pageHeaders } from "../generator/headers.ts";
import { readHeaders, readRedirects } from "./rules.ts";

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

/** The subfolder that a site was built for. */
export const baseOf = (files: Files) => readHeaders(files)[0]?.path.replace(/\/\*$/, "") ?? "";

type Options = {
  compress?: boolean;
  /** Added to every page. The security policy, which would block it, is then left out. */
  script?: string;
};

/** Answers as a static host does: clean URLs, a 404 page, `_redirects`, `_headers`, and brotli. */
export function host(files: Files, { compress = true, script }: Options = {}) {
  const [rules, redirects, base] = [readHeaders(files), readRedirects(files), baseOf(files)];
  const compressed = new Map<string, Buffer>();

  return (request: IncomingMessage, response: ServerResponse) => {
    const path = (request.url ?? "/").replace(/\?.*/, "");
    const name = path.startsWith(`${base}/`) ? path.slice(base.length + 1) || "index" : "404";
    const redirect = (location: string, status = 302) => response.writeHead(status, { location }).end();
    const moved = redirects.find(({ from }) => from === path);
    if (moved) return redirect(moved.to, moved.status);
    if (base && (path === "/" || path === base)) return redirect(`${base}/`);
    if (name.endsWith("/") && files.has(`${name.slice(0, -1)}.html`)) return redirect(path.slice(0, -1));

    const found = [name, `${name}.html`].find((file) => files.has(file) && !/^(?:[._]|404\.html$)/.test(file));
    const file = found ?? "404.html";
    let body = files.get(file) ?? "";
    const matching = rules.filter((rule) =>
      rule.path.endsWith("*") ? path.startsWith(rule.path.slice(0, -1)) : path === rule.path,
    );
    response.setHeaders(new Map([...Object.entries(pageHeaders), ...matching.flatMap((rule) => rule.headers)]));
    if (script && file.endsWith(".html")) {
      body += script;
      response.removeHeader("Content-Security-Policy");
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
