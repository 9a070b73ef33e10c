import { renderToStaticMarkup } from "react-dom/server";
import { mark } from "../browser/marks.ts";
import type { PageContext } from "../components/site-context.ts";
import type { Sheet } from "../components/stylesheet.ts";
import { fileOfPage } from "../content/paths.ts";
import { notFound, type Route } from "../content/routes.ts";
import { renderBody } from "../pages/render.tsx";
import { pageCss } from "../styles/page-css.ts";
import { remembered } from "./assets.ts";
import { structuredData } from "./findability.ts";
import { Head } from "./Head.tsx";
import { type Scripts, scriptsFor } from "./scripts.ts";
import type { SharePicture } from "./share-pictures.tsx";
import { minifyCss } from "./styles.ts";

type Assets = { scripts: Scripts; fontCss: string; sharePictureOf: (route: Route) => SharePicture };

/** Cloudflare would otherwise scramble every mail address, for a script to mend that the security policy blocks. */
const keepEmails = (html: string) => `<!--email_off-->${html}<!--/email_off-->`;

/** Every HTML document, with the inline styles and scripts that the security policy must allow. */
export function renderPages(site: Omit<PageContext, "route">, { scripts, fontCss, sharePictureOf }: Assets) {
  const bodies = [...site.routes, notFound].map((route) => ({
    route,
    ...renderBody({ ...site, route }),
  }));
  // Pages of one kind share their CSS, so that the policy's list of hashes does not grow with the content.
  const cssOf = remembered((kind: Route["kind"]) => {
    const sheets = new Set<Sheet>(bodies.flatMap((page) => (page.route.kind === kind ? [...page.sheets] : [])));
    return minifyCss(fontCss + pageCss(sheets));
  });
  // Fetches a page once the pointer rests on its link. Prerendering could count a page that nobody saw.
  const prefetch = JSON.stringify({ prefetch: [{ where: { href_matches: `${site.base}/*` }, eagerness: "moderate" }] });

  return bodies.map(({ route, body }) => {
    const css = cssOf(route.kind);
    const { early, main } = scriptsFor(body, scripts);
    const head = renderToStaticMarkup(
      <>
        <Head site={site} route={route} css={css} sharePicture={sharePictureOf(route)} />
        <script>{early}</script>
        {route.kind === "notFound" && <script {...mark("base", site.base)}>{scripts["not-found"]}</script>}
      </>,
    );
    const tail = renderToStaticMarkup(
      <>
        <script {...mark("prefetch", prefetch)}>{main}</script>
        {route.kind === "home" && <script type="application/ld+json">{structuredData(site)}</script>}
      </>,
    );
    return {
      file: fileOfPage(route.path),
      html: `<!DOCTYPE html><html lang="nl-BE"><head>${head}</head><body>${keepEmails(body + tail)}</body></html>`,
      inline: { styles: [css], scripts: [early, main, prefetch, scripts["not-found"]] },
    };
  });
}
