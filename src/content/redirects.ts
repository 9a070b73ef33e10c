import { missingPage, missingPart } from "./checks/references.ts";
import type { Target } from "./link-targets.ts";
import { assetFolder, reservedPaths } from "./paths.ts";
import type { Finding, Problem } from "./problems.ts";
import type { ParsedFiles } from "./read-files.ts";
import type { Redirect } from "./site.ts";
import type { Address } from "./values/old-address.ts";
import { subfolderOf } from "./values/web.ts";

/** The old addresses that a host can match, each straight to the page where it ends. */
export function resolveRedirects({ fixed }: ParsedFiles, targetOf: (href: string) => Target) {
  const [redirects, problems]: [Redirect[], Problem[]] = [[], []];
  const siteUrl = fixed.practice.value?.siteUrl;
  if (!siteUrl) return { redirects, problems };
  const base = subfolderOf(siteUrl);
  const isBelowBase = ({ path }: Address) => `${path}/`.startsWith(`${base}/`);
  const local = (address: Address) => (isBelowBase(address) ? address.path.slice(base.length) || "/" : address.path);
  const pageAt = (path: string) => {
    const page = path.replace(/(?:(?<=^\/)index)?\.html$/, "");
    return ["page", "no part"].includes(targetOf(page).found) ? page : undefined;
  };

  const typed = fixed.redirects.value?.redirects ?? [];
  const onward = new Map(typed.toReversed().map(({ from, to }) => [local(from), to]));

  function refuseSource(from: Address, to: Address): Finding | undefined {
    const path = local(from);
    if (from.host && !isBelowBase(from)) {
      return [
        "error",
        `"${from.path}" ligt buiten de map van deze site (${base}), dus de site krijgt dat bezoek niet.`,
      ];
    }
    if (pageAt(path)) return ["warning", `"${path}" werkt al op de nieuwe site, en wordt overgeslagen.`];
    if (reservedPaths.includes(path) || path.startsWith(`/${assetFolder}/`)) {
      return ["error", `"${path}" is van de site zelf en kan niet doorverwijzen. Verwijder dit adres.`];
    }
    const first = onward.get(path) ?? to;
    if (local(first) + first.hash !== local(to) + to.hash) {
      return ["error", `"${path}" staat er twee keer, met een andere nieuwe pagina. Verwijder er één.`];
    }
  }

  function follow(start: Address): [string | undefined, Finding?] {
    const seen = new Set<string>();
    let to = start;
    for (let path = local(to); !pageAt(path) && onward.has(path); path = local(to)) {
      if (seen.has(path))
        return [
          undefined,
          ["error", `Dit is een lus: "${path}" komt weer bij zichzelf uit. Kies een bestaande pagina.`],
        ];
      seen.add(path);
      to = onward.get(path) ?? to;
    }
    if (to.host && to.host !== new URL(siteUrl ?? "").hostname.replace(/^www\./, "")) {
      return [undefined, ["error", `"${to.host}" is een andere site. Kies een pagina van deze site, zoals /contact.`]];
    }
    const page = pageAt(local(to)) ?? local(to);
    const target = targetOf(page + to.hash);
    if (target.found === "no page") return [undefined, missingPage(page)];
    if (target.found === "no part") return [page, missingPart(page + to.hash)];
    if (target.found !== "draft") return [page + to.hash];
    return [
      target.parent,
      ["warning", `"${target.title}" staat niet op de site, dus dit adres leidt naar ${target.parent}.`],
    ];
  }

  const done = new Set<string>();
  for (const [index, { from, to }] of typed.entries()) {
    const refusal = refuseSource(from, to);
    const [end, finding] = refusal ? [undefined, refusal] : follow(to);
    const place = fixed.redirects.place(["redirects", index, refusal ? "from" : "to"]);
    if (finding) problems.push({ severity: finding[0], ...place, message: finding[1] });
    if (end && !done.has(local(from))) redirects.push({ from: local(from), to: end });
    done.add(local(from));
  }
  return { redirects, problems };
}
