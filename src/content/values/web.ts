import { z } from "zod";
import { OwnerError } from "../problems.ts";

/** Takes an address with or without `https://`. Plain http is for a server on the owner's own machine only. */
export function readUrl(typed: string): string {
  const address = /^[a-z][a-z+]*:/i.test(typed) ? typed : `https://${typed}`;
  const url = URL.canParse(address) && !/\s/.test(address) ? new URL(address) : undefined;
  const local = url?.protocol === "http:" && ["localhost", "127.0.0.1"].includes(url.hostname);
  const secure = url?.protocol === "https:" && z.regexes.domain.test(url.hostname);
  if (!url || !(local || secure) || url.username || url.password) {
    throw new OwnerError(`"${typed}" is geen veilig webadres. Kopieer het uit de adresbalk; het begint met https://.`);
  }
  return url.href;
}

/** Without a closing slash. The path ends up in host files, so it holds plain characters only. */
export function readSiteUrl(typed: string): string {
  const { origin, pathname, search, hash } = new URL(readUrl(typed));
  const folder = pathname.replace(/\/$/, "");
  if (search || hash || !/^(\/[\w-]+)*$/.test(folder)) {
    throw new OwnerError(
      `"${typed}" kan niet het adres van de site zijn. Geef alleen het domein, eventueel met een map van letters, cijfers en streepjes.`,
    );
  }
  return origin + folder;
}

export const subfolderOf = (siteUrl: string) => new URL(siteUrl).pathname.replace(/\/$/, "");

export function readEmail(typed: string): string {
  if (z.email().safeParse(typed).success) return typed;
  throw new OwnerError(`"${typed}" is geen e-mailadres. Schrijf één adres, zonder spaties.`);
}

export function readAnalyticsId(typed: string): string {
  const id = typed.toUpperCase();
  if (/^G-[A-Z0-9]{6,14}$/.test(id)) return id;
  const cause = id.startsWith("UA-") ? "is van Universal Analytics, dat niet meer bestaat" : "is geen metings-ID";
  throw new OwnerError(`"${typed}" ${cause}. Gebruik de metings-ID van Google Analytics 4; die begint met G-.`);
}
