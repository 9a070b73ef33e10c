import type { Problem } from "../content/problems.ts";

/** Anchors follow titles, so a new title can strand a link to it. That link still opens the page, hence a warning. */
export function strandedLinks(pages: { path: string; html: string }[], base: string): Problem[] {
  const valuesOf = (html: string, pattern: RegExp) => [...html.matchAll(pattern)].map(([, value = ""]) => value);
  const targets = new Set(
    pages.flatMap(({ path, html }) => valuesOf(html, / id="([^"]+)"/g).map((id) => `${base}${path}#${id}`)),
  );
  return pages.flatMap(({ path, html }) =>
    valuesOf(html, /<a href="((?:\/[^"#]*)?#[^"]+)"/g)
      .filter((href) => !targets.has(href.startsWith("#") ? base + path + href : href))
      .map((href) => ({
        severity: "warning",
        file: `de pagina ${path}`,
        message: `De link "${href}" wijst naar een deel dat niet bestaat. Is een titel gewijzigd? Pas dan de link aan.`,
      })),
  );
}
