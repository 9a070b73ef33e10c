import { assetFolder, generatedFiles } from "../content/paths.ts";
import type { Site } from "../content/site.ts";
import type { Files } from "./assets.ts";
import { assetHeaders, type Headers, headersRule, versionHeaders } from "./headers.ts";
import { htaccess } from "./htaccess.ts";
import { redirectsFile } from "./redirects.ts";

/** For Cloudflare and Netlify. Cloudflare joins overlapping rules, so `/*` sets no caching: both revalidate by default. */
const headersFile = (base: string, security: Headers) =>
  headersRule(`${base}/*`, security) +
  headersRule(`${base}/${assetFolder}/*`, assetHeaders) +
  headersRule(`${base}/${generatedFiles.version}`, versionHeaders);

/** The headers and the redirects, in the form of each kind of host. */
export const hostFiles = (site: Site, security: Headers): Files =>
  new Map([
    [generatedFiles.headers, headersFile(site.base, security)],
    [generatedFiles.redirects, redirectsFile(site)],
    [generatedFiles.htaccess, htaccess(site, security)],
  ]);
