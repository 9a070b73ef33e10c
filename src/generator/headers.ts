import { createHash } from "node:crypto";
import type { Site } from "../content/site.ts";

export type Headers = Record<string, string>;
export type Inline = { styles: string[]; scripts: string[] };

/** What Cloudflare and Netlify send of their own accord. */
export const pageHeaders = { "Cache-Control": "public, max-age=0, must-revalidate" };
export const assetHeaders = { "Cache-Control": "public, max-age=31536000, immutable" };
/** The editor asks for this file from its own origin, to learn whether a save is online. */
export const versionHeaders = { "Cache-Control": "no-store", "Access-Control-Allow-Origin": "*" };

const hashes = (sources: string[]) =>
  [...new Set(sources)].map((source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`);

/** The headers of every response. The policy allows only what the content turns on. */
export function securityHeaders({ analyticsId, map }: Site["practice"], inline: Inline[]): Headers {
  const ifAnalytics = (...origins: string[]) => (analyticsId ? origins : []);
  const [tag, collect] = ["https://www.googletagmanager.com", "https://*.google-analytics.com"];
  const policy = {
    "default-src": ["'self'"],
    "script-src": [...hashes(inline.flatMap((page) => page.scripts)), ...ifAnalytics(tag)],
    "style-src": hashes(inline.flatMap((page) => page.styles)),
    "img-src": ["'self'", ...ifAnalytics(tag, collect)],
    "connect-src": ["'self'", ...ifAnalytics(tag, collect, "https://*.google.com")],
    "frame-src": [map ? new URL(map.embedUrl).origin : "'none'"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'none'"],
    "frame-ancestors": ["'none'"],
  };
  return {
    "Content-Security-Policy": Object.entries(policy)
      .map(([directive, sources]) => `${directive} ${sources.join(" ")}`)
      .join("; "),
    "Strict-Transport-Security": "max-age=31536000",
    "X-Content-Type-Options": "nosniff",
    // OpenStreetMap refuses tiles without a referrer. The origin alone tells nobody which page was read.
    "Referrer-Policy": "strict-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=(), browsing-topics=()",
    "Cross-Origin-Opener-Policy": "same-origin",
  };
}

const lines = (headers: Headers, line: (name: string, value: string) => string) =>
  Object.entries(headers)
    .map(([name, value]) => `  ${line(name, value)}\n`)
    .join("");

/** One rule of a `_headers` file. */
export const headersRule = (path: string, headers: Headers) =>
  `${path}\n${lines(headers, (name, value) => `${name}: ${value}`)}`;

/** The same in `.htaccess`, for error pages too. */
export const apacheHeaders = (headers: Headers) =>
  `<IfModule mod_headers.c>\n${lines(headers, (name, value) => `Header always set ${name} "${value}"`)}</IfModule>`;
