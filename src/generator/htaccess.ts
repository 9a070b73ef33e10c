import { assetFolder, entryFolders, fileOfPage, generatedFiles, notFoundPath } from "../content/paths.ts";
import type { Site } from "../content/site.ts";
import { apacheHeaders, assetHeaders, type Headers, pageHeaders, versionHeaders } from "./headers.ts";
import { hexBytes, type RedirectRule, redirectRules } from "./redirects.ts";

/** A file of this name on the server turns the https redirect off, for a proxy that does not tell the scheme. */
export const httpsOffSwitch = "geen-https-omleiding.txt";

// THE_REQUEST holds the address as it was sent, also while Apache serves the 404 page.
const httpsRedirect = (
  base: string,
) => String.raw`RewriteCond %{HTTPS},%{ENV:HTTPS},%{HTTP:X-Forwarded-SSL},%{HTTP:Front-End-Https} !\b(on|1)\b [NC]
RewriteCond %{HTTP:X-Forwarded-Proto},%{HTTP:X-Forwarded-Scheme},%{HTTP:CF-Visitor} !https [NC]
RewriteCond %{HTTP:Forwarded} !proto=.?https [NC]
RewriteCond %{DOCUMENT_ROOT}${base}/${httpsOffSwitch} !-f
RewriteCond %{THE_REQUEST} ^\S+\s(?!/\.well-known/)(/[^\s?]*)
RewriteRule ^ https://%{HTTP_HOST}%1 [R=301,L,NE]
`;

/**
 * What the site's and the editor's `.htaccess` start with: the redirect to https, unless `siteUrl` is plain http, and
 * 304 answers. Apache adds the compression's name to an ETag, and then does not know it when it comes back.
 * The host's own caching header goes, or it would be sent beside ours.
 */
export const apacheBasics = (siteUrl: string, base = "") => `RewriteEngine On
${siteUrl.startsWith("https:") ? httpsRedirect(base) : ""}
<IfModule mod_headers.c>
  RequestHeader edit* If-None-Match '-(gzip|br)"' '"'
  Header unset Cache-Control
</IfModule>
`;

/** Matches this text and nothing else, whatever signs it holds. */
const literal = (text: string) => text.replace(/[^\w/-]+/g, (signs) => hexBytes(signs, "\\x"));

/** A host with MultiViews turns /blog/oud into /blog.html/oud before the rules see it. */
function patternOf(from: string, { routes }: Site) {
  const page = routes.find(({ path }) => from.startsWith(`${path}/`))?.path;
  return page ? `${literal(page.slice(1))}(?:\\.html)?${literal(from.slice(page.length))}` : literal(from.slice(1));
}

function redirectLine({ from, to, status }: RedirectRule, site: Site, origin: string) {
  const isOwn = to.startsWith("/");
  // Apache fills in `${name}` even behind a backslash.
  const target = to.replace(/[\\{]/g, (sign) => hexBytes(sign, "%")).replace(/[$%]/g, "\\$&");
  // It would put the visitor's query after a fragment.
  const query = isOwn && !to.includes("#") ? "" : ",QSD";
  return `RewriteRule ^${patternOf(from, site)}/?$ ${isOwn ? origin : ""}${target} [R=${status},L,NE${query}]`;
}

/** For Apache 2.4. It has no `Options` line, which some shared hosts answer with an error. */
export function htaccess(site: Site, security: Headers): string {
  const { base } = site;
  const { siteUrl } = site.practice;
  // Behind a proxy, Apache itself takes every request for http.
  const origin = `${new URL(siteUrl).protocol}//%{HTTP_HOST}`;
  const folders = Object.values(entryFolders);
  const page = `((?:(?:${folders.join("|")})/)?[a-z0-9-]+)`;
  const { headers, redirects, manifest, assetsIgnore, version } = generatedFiles;
  const hidden = [...folders, assetFolder, notFoundPath.slice(1), headers, redirects, manifest, assetsIgnore];
  const toFolder = `RewriteOptions AllowNoSlash
RewriteCond %{REQUEST_URI} =${base}
RewriteRule ^ ${origin}${base}/ [R=301,L]
`;
  return `AddDefaultCharset utf-8
AddType font/woff2 .woff2
AddType image/webp .webp
ErrorDocument 404 ${base}/${fileOfPage(notFoundPath)}

${apacheBasics(siteUrl, base)}
RewriteBase ${base}/
${base && toFolder}RewriteRule ^(${hidden.map(literal).join("|")})/?$ - [R=404,L]
RewriteCond %{REQUEST_FILENAME}.html -f [OR]
RewriteCond %{REQUEST_FILENAME} -f
RewriteRule ^${page}(?:\\.html)?/$ ${origin}${base}/$1 [R=301,L,NE]
RewriteCond %{REQUEST_FILENAME}.html -f
RewriteRule ^${page}$ $1.html [END]

${redirectRules(site)
  .map((rule) => redirectLine(rule, site, origin))
  .join("\n")}

${apacheHeaders({ ...security, ...pageHeaders })}
<If "%{REQUEST_URI} =~ m#^${base}/${assetFolder}/#">
${apacheHeaders(assetHeaders)}
</If>
<If "%{REQUEST_URI} == '${base}/${version}'">
${apacheHeaders(versionHeaders)}
</If>

<IfModule mod_brotli.c>
  AddOutputFilterByType BROTLI_COMPRESS text/html image/svg+xml
</IfModule>
<IfModule mod_deflate.c>
  AddOutputFilterByType DEFLATE text/html image/svg+xml
</IfModule>
`;
}
