import { renderToStaticMarkup } from "react-dom/server";
import { type PageContext, SiteContext } from "../components/site-context.ts";
import { Frame } from "../frame/Frame.tsx";
import { notFound, type Route } from "../pages/routes.ts";
import { structuredData } from "./findability.ts";
import { Head } from "./Head.tsx";
import type { Scripts } from "./scripts.ts";
import { stylesFor } from "./styles.ts";

/** One HTML document, with the inline styles and scripts that the security policy must allow. */
export function renderPage(route: Route, shared: Omit<PageContext, "currentPath">, scripts: Scripts, fontCss: string) {
  const site = { ...shared, currentPath: route.path };
  const url = route === notFound ? undefined : site.practice.siteUrl + route.path;
  const main = scripts.main + (site.practice.analyticsId ? scripts.consent : "");
  // Fetches a page once the pointer rests on its link. Prerendering could count a page that nobody saw.
  const prefetch = JSON.stringify({ prefetch: [{ where: { href_matches: `${site.base}/*` }, eagerness: "moderate" }] });

  const body = renderToStaticMarkup(
    <SiteContext value={site}>
      <Frame route={route} url={url} earlyScript={<script>{scripts.early}</script>} />
      <script>{main}</script>
      <script type="speculationrules">{prefetch}</script>
      {route.path === "/" && <script type="application/ld+json">{structuredData(site)}</script>}
    </SiteContext>,
  );
  const css = stylesFor(body, fontCss);
  const head = renderToStaticMarkup(<Head site={site} route={route} url={url} css={css} />);
  return {
    path: route.path,
    file: route.path === "/" ? "index.html" : `${route.path.slice(1)}.html`,
    html: `<!DOCTYPE html><html lang="nl-BE"><head>${head}</head><body>${body}</body></html>`,
    inline: { styles: [css], scripts: [scripts.early, main, prefetch] },
  };
}
