import { assetFolder, pagePaths } from "../content/paths.ts";
import { apacheHeaders, caching, type Headers, headersRule } from "./headers.ts";

/** For Netlify and Cloudflare Pages. Cloudflare joins overlapping rules, so `/*` sets no caching. */
export function headersFile(security: Headers, base: string, files: string[]): string {
  const others = [
    ...Object.values(pagePaths),
    ...files.filter((file) => !file.startsWith(assetFolder)).map((file) => `/${file}`),
  ];
  const rule = (path: string, headers: Headers) => headersRule(base + path, headers);
  return [
    rule("/*", security),
    rule(`/${assetFolder}/*`, { "Cache-Control": caching.assets }),
    ...others.map((path) => rule(path, { "Cache-Control": caching.others })),
  ].join("");
}

/** For Apache 2.4. It has no `Options` line, which some shared hosts answer with an error. */
export function htaccess(security: Headers, base: string): string {
  const pages = Object.values(pagePaths)
    .flatMap((path) => path.slice(1) || [])
    .join("|");
  return `AddDefaultCharset utf-8
AddType font/woff2 .woff2
AddType image/webp .webp
ErrorDocument 404 ${base}/404.html

RewriteEngine On
RewriteBase ${base}/
RewriteRule ^(${pages})/$ $1 [R=301,L]
RewriteRule ^(${pages})$ $1.html [L]
RewriteRule ^(${assetFolder}/?|_headers|\\.praktijksite)$ - [R=404,L]

${apacheHeaders(security)}
<IfModule mod_headers.c>
  Header set Cache-Control "${caching.others}"
  <If "%{REQUEST_URI} =~ m#^${base}/${assetFolder}/#">
    Header set Cache-Control "${caching.assets}"
  </If>
</IfModule>

<IfModule mod_brotli.c>
  AddOutputFilterByType BROTLI_COMPRESS text/html image/svg+xml
</IfModule>
<IfModule mod_deflate.c>
  AddOutputFilterByType DEFLATE text/html image/svg+xml
</IfModule>
`;
}
