import { bookingPath, pagePaths, parts, treatmentPartId, treatmentParts } from "./paths.ts";
import { entriesOf, type ParsedFiles } from "./read-files.ts";
import type { Treatment } from "./site.ts";
import { frameIds, withAnchors } from "./text/anchors.ts";
import { type Facts, fillPlaceholders } from "./text/placeholders.ts";

/** Where a link to this site's own pages leads. A draft tells which page lists it. */
export type Target = { found: "page" | "no page" | "no part" } | { found: "draft"; title: string; parent: string };

const idsOf = ({ slug, zones, aftercare }: Treatment) =>
  [
    ...treatmentParts.filter((part) => part !== "nazorg" || aftercare.length),
    ...zones.map((_, index) => `zone-${index + 1}` as const),
  ].map((part) => treatmentPartId(slug, part));

/** Looks links up in the content itself, so that the editor can check one without rendering the site. */
export function linkTargets(files: ParsedFiles, facts: Facts = {}): (href: string) => Target {
  const pages = new Set<string>([...Object.values(pagePaths), bookingPath]);
  const known = new Set(Object.values(parts).map(({ page, id }) => `${page}#${id}`));
  const drafts = new Map<string, Target>();

  for (const { entry, parent, draft } of entriesOf(files)) {
    const ids = "zones" in entry ? idsOf(entry) : [];
    const inDialog = parent === pagePaths.home ? [] : [entry.slug, ...ids].map((id) => `${parent}#${id}`);
    const target = { found: "draft", title: entry.title || entry.slug, parent } as const;
    if (draft) for (const href of [entry.path, ...inDialog]) drafts.set(href, target);
    else {
      pages.add(entry.path);
      for (const href of [...inDialog, ...ids.map((id) => `${entry.path}#${id}`)]) known.add(href);
    }
  }

  const { faq, privacy } = files.fixed;
  const accordions = { [pagePaths.faq]: faq.value?.questions, [pagePaths.privacy]: privacy.value?.sections };
  for (const [page, items] of Object.entries(accordions)) {
    const titles = items?.map(({ title }) => ({ title: fillPlaceholders(title, facts) })) ?? [];
    for (const { id } of withAnchors(titles)) known.add(`${page}#${id}`);
  }
  // An unreadable file has its own errors, and says nothing about the links to it.
  const unknowable = Object.entries(accordions).flatMap(([page, items]) => (items ? [] : page));

  return (href) => {
    const [page = "", id] = href.split("#");
    const draft = drafts.get(href) ?? drafts.get(page);
    if (draft) return draft;
    if (!pages.has(page)) return { found: "no page" };
    const exists = !id || known.has(href) || frameIds.includes(id) || unknowable.includes(page);
    return { found: exists ? "page" : "no part" };
  };
}
