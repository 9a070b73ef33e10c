import { bookingPath } from "../content/paths.ts";
import type { Redirect, Site } from "../content/site.ts";

export type RedirectRule = Redirect & { status: number };

/** What every host redirects. `from` is below the subfolder; `to` is a whole path, or the agenda's address. */
export function redirectRules(site: Site): RedirectRule[] {
  const booking = { from: bookingPath, to: site.practice.bookingUrl, status: 302 };
  return [
    ...(agendaLeadsBack(site) ? [] : [booking]),
    ...site.redirects.map(({ from, to }) => ({ from, to: site.base + to, status: 301 })),
  ];
}

/** An agenda on her own domain may have the very address that would redirect to it. */
function agendaLeadsBack({ practice: { bookingUrl, siteUrl }, redirects }: Site) {
  const bare = (url: string) =>
    new URL(url).href
      .toLowerCase()
      .replace(/\/\/www\./, "//")
      .replace(/\/?(?:[?#].*)?$/, "");
  const paths = [bookingPath, ...redirects.flatMap(({ from, to }) => (to.split("#")[0] === bookingPath ? from : []))];
  return paths.some((path) => bare(siteUrl + path) === bare(bookingUrl));
}

/** Writes each byte of a text as a prefix and two hexadecimal digits. */
export const hexBytes = (text: string, prefix: string) =>
  Buffer.from(text).toString("hex").toUpperCase().replace(/../g, `${prefix}$&`);

/** Cloudflare compares the address as it arrives: with brackets and the like as they are, or encoded. */
function spellings(path: string) {
  const forms = [
    new URL(`https://site${path}/`).pathname.slice(0, -1),
    path.replace(/[^\w/.~-]+/g, (signs) => hexBytes(signs, "%")),
  ];
  return [...new Set(forms)].flatMap((form) => [form, `${form}/`]);
}

/** `_redirects`, for Cloudflare and Netlify. The first line that matches counts. */
export function redirectsFile(site: Site): string {
  const { base, routes } = site;
  const rules = redirectRules(site);
  // Where case is ignored, a rule for /Contact would send /contact to itself. So that page is served first.
  const sources = new Set(rules.map(({ from }) => from.toLowerCase()));
  const lookalikes = routes.filter(({ path }) => sources.has(path));
  return [
    ...lookalikes.map(({ path }) => `${base}${path} ${base}${path} 200\n`),
    ...rules.flatMap(({ from, to, status }) => spellings(base + from).map((source) => `${source} ${to} ${status}\n`)),
  ].join("");
}
