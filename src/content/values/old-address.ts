import { OwnerError } from "../problems.ts";

/** `path` is decoded and has no closing slash. `host` is known when a full address was pasted. */
export type Address = { path: string; hash: string; host?: string };

const tracking = /^(?:utm_\w+|fbclid|gclid|msclkid|igshid|mc_[ce]id)$/;
const domainFirst = /^(?:www\.[^/]+|[^/]+\.[a-z]{2,}(?=\/)|[^/.]+\.(?:be|nl|com|eu)$)/i;

/** Takes `/prijzen`, `prijzen`, `www.oud.be/prijzen/` or the whole address from the browser. */
export function readAddress(typed: string): Address {
  const refuse = (cause: string) => new OwnerError(`"${typed}" ${cause}`);
  const isFull = /^https?:\/\//i.test(typed) || domainFirst.test(typed);
  const full = isFull ? typed.replace(/^(?:https?:\/\/)?/i, "https://") : `https://site/${typed.replace(/^\/+/, "")}`;
  if (!URL.canParse(full) || /[\p{Cc}\\]|^(?!http)[a-z]+:/iu.test(typed) || typed.length > 300) {
    throw refuse("is geen adres van een pagina. Schrijf het zoals /prijzen, of plak het uit de adresbalk.");
  }
  const url = new URL(full);
  if ([...url.searchParams.keys()].some((name) => !tracking.test(name))) {
    throw refuse("bevat een vraagteken, en een host kijkt niet naar wat daarna komt. Geef een adres zonder dat deel.");
  }
  const path = decoded(url.pathname.replace(/\/+/g, "/").replace(/(?<=.)\/$/, ""));
  // Hosts give these signs a meaning of their own, even when they are encoded.
  if (path === undefined || /[\p{Cc}\\*:%?#]/u.test(path) || /%2f/i.test(url.pathname)) {
    throw refuse("bevat een teken dat een host niet kan herkennen, zoals * of : of %. Geef elk adres apart en voluit.");
  }
  return { path, hash: url.hash, host: isFull ? url.hostname.replace(/^www\./, "") : undefined };
}

function decoded(path: string) {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

export function readOldAddress(typed: string): Address {
  const address = readAddress(typed);
  if (address.hash) {
    throw new OwnerError(
      `"${typed}" bevat een #, en wat daarna komt, krijgt een host nooit te zien. Laat dat deel weg.`,
    );
  }
  return address;
}
