import { linkFromEntry } from "../assemble.ts";
import { pageOf } from "../files.ts";
import type { Target } from "../link-targets.ts";
import type { ParsedFile } from "../parse-file.ts";
import { pagePaths } from "../paths.ts";
import type { Finding, Problem } from "../problems.ts";
import { entriesOf, type ParsedFiles, publishedFiles } from "../read-files.ts";
import { type Facts, namesOfTreatment, ownNames, placeholderNames, placeholderPattern } from "../text/placeholders.ts";

export const missingPage = (href: string): Finding => [
  "error",
  `De pagina "${href}" bestaat niet. Kies uit: ${Object.values(pagePaths).join(", ")}, of het adres van een behandeling, een artikel of een extra pagina.`,
];

export const missingPart = (href: string): Finding => [
  "warning",
  `De link "${href}" wijst naar een deel dat niet bestaat. Is een titel gewijzigd? Pas dan de link aan.`,
];

/** What each text says about the rest of the site: its placeholders, its links, and treatments that are drafts. */
export function checkReferences(files: ParsedFiles, targetOf: (href: string) => Target, facts?: Facts) {
  const problems: Problem[] = [];
  const draftLinks = new Set<string>();
  const entries = new Map(entriesOf(files).map((entry) => [entry.file, entry]));
  const checkPlaceholder = placeholderCheck(files, facts);
  const checkMentions = mentionCheck(files);

  function checkLink(typed: string, { file }: ParsedFile): Finding[] {
    if (!/^(?:\/(?!\/)|#)/.test(typed)) return [];
    const entry = entries.get(file);
    const href = entry ? linkFromEntry(typed, entry) : typed;
    const target = targetOf(href.startsWith("#") ? pageOf(file) + href : href);
    if (target.found === "no page") return [missingPage(typed)];
    if (target.found === "no part") return [missingPart(typed)];
    if (target.found !== "draft") return [];
    draftLinks.add(href);
    return [["warning", `"${target.title}" staat niet op de site, dus de link "${typed}" wordt gewone tekst.`]];
  }

  for (const parsed of publishedFiles(files)) {
    for (const { text, links, path } of parsed.texts) {
      const findings = [
        ...[...text.matchAll(placeholderPattern)].flatMap(([, name = ""]) => checkPlaceholder(name, parsed.file)),
        ...links.flatMap((href) => checkLink(href, parsed)),
        ...checkMentions(text),
      ];
      for (const [severity, message] of findings) problems.push({ severity, ...parsed.place(path), message });
    }
  }
  return { problems, draftLinks };
}

function placeholderCheck({ treatments }: ParsedFiles, facts?: Facts) {
  const names = placeholderNames(treatments.map(({ entry }) => entry.slug));
  const owners = new Map(
    treatments.flatMap((owner) => namesOfTreatment(owner.entry.slug).map((name) => [name, owner])),
  );
  const treatmentFiles = new Set(treatments.map(({ file }) => file));

  return (name: string, file: string): Finding[] => {
    const [owner, inTreatment] = [owners.get(name), treatmentFiles.has(file)];
    if (inTreatment && ownNames.includes(name)) return [];
    if (!names.includes(name)) {
      const choices = [...(inTreatment ? ownNames : []), ...names].map((each) => `{${each}}`);
      return [["error", `{${name}} bestaat niet. Kies uit: ${choices.join(", ")}.`]];
    }
    const title = owner && (owner.entry.title || owner.entry.slug);
    if (owner?.draft) return [["warning", `{${name}} komt van "${title}", en die behandeling staat niet op de site.`]];
    if (owner && inTreatment && owner.file !== file) {
      const own = name.slice(0, -owner.entry.slug.length - 1);
      return [
        ["warning", `{${name}} toont het gegeven van "${title}". Bedoelt u deze behandeling, schrijf dan {${own}}.`],
      ];
    }
    // With only drafts, the lists of treatments are empty, and a draft never stops a build.
    if (facts?.[name] !== facts?.kennismaking || facts?.[name]?.text !== "") return [];
    return [["error", `{${name}} kan niet: de kennismaking heeft geen prijs. Herschrijf deze zin zonder het bedrag.`]];
  };
}

function mentionCheck({ treatments }: ParsedFiles) {
  const offered = treatments.flatMap(({ entry, draft }) => (draft ? [] : entry.title.toLowerCase()));
  const dropped = treatments.flatMap(({ entry: { title }, draft }) =>
    draft && title && !offered.some((each) => each.includes(title.toLowerCase())) ? title : [],
  );
  const patterns = [...new Set(dropped)].map((title) => {
    // "Skin booster" is also typed as one word, and in the plural.
    const words = title.replace(/[^\p{L}\d]+/gu, "[^\\p{L}\\d]{0,3}");
    return { title, pattern: new RegExp(`(?<![\\p{L}\\d{/#-])${words}`, "iu") };
  });
  return (text: string) =>
    patterns
      .filter(({ pattern }) => pattern.test(text))
      .map(
        ({ title }): Finding => ["warning", `Deze tekst noemt "${title}", maar die behandeling staat niet op de site.`],
      );
}
