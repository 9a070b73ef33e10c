import type { Files } from "../generator/assets.ts";
import { apacheHeaders, headersRule } from "../generator/headers.ts";
import { bundle } from "./bundle.ts";

/** The editor as a static site, without its settings. Without `apiOrigin` it is the local one. */
export async function editorFiles(apiOrigin?: string): Promise<Files> {
  const reachable = `'self' blob: data: ${apiOrigin ?? ""}`.trim();
  // This policy is also what stops Sveltia's requests to avatar services and status pages.
  const policy = [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self'",
    `img-src ${reachable}`,
    "manifest-src blob:",
    `connect-src ${reachable}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const headers = {
    "Content-Security-Policy": `${policy}; frame-ancestors 'none'`,
    "X-Robots-Tag": "noindex",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Strict-Transport-Security": "max-age=31536000",
    "Cache-Control": "no-cache",
  };

  const files = await bundle({ minify: !!apiOrigin });
  // For a host that reads neither file of headers.
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return files
    .set("index.html", String(files.get("index.html")).replace("<title>", `${meta}\n    <title>`))
    .set("_headers", headersRule("/*", headers))
    .set(
      ".htaccess",
      `AddType application/wasm .wasm
${apacheHeaders(headers)}
<IfModule mod_deflate.c>
  AddOutputFilterByType DEFLATE text/javascript application/javascript
</IfModule>
`,
    );
}
