import { generatedFiles } from "../../content/paths.ts";
import type { Settings } from "../settings.ts";

/** This is also what stops Sveltia's requests to avatar services and status pages. */
export function securityPolicy({ online }: Settings): string {
  const own = "'self' blob: data:";
  const repository = online ? `${own} ${online.apiOrigin}` : own;
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self' data:",
    `img-src ${repository}`,
    "manifest-src blob:",
    `connect-src ${online ? `${repository} ${online.siteUrl}/${generatedFiles.version}` : own}`,
    // Sveltia's preview pane is a blob with a <base>.
    "frame-src blob:",
    "base-uri 'self'",
    "form-action 'none'",
  ].join("; ");
}

export const editorHeaders = (policy: string) => ({
  // Not 'none', because the preview's frames inherit this policy.
  "Content-Security-Policy": `${policy}; frame-ancestors 'self'`,
  "X-Robots-Tag": "noindex",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Strict-Transport-Security": "max-age=31536000",
  "Cache-Control": "no-cache",
});
