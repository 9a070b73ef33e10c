import { group, list, required } from "../fields.ts";
import { readAddress, readOldAddress } from "../values/old-address.ts";

const redirect = group("Oud adres", {
  from: required("value", "Oud adres", {
    hint: "Zoals /prijzen, of het hele adres uit de adresbalk.",
    read: readOldAddress,
    mayNameBrand: true,
  }),
  to: required("value", "Nieuwe pagina", { hint: "Zoals /contact of /behandeling/filler.", read: readAddress }),
});

export const redirects = group("Oude adressen", {
  redirects: list("Oude adressen", redirect, {
    hint: "Wie een adres van uw vorige site opent, komt op de nieuwe pagina terecht.",
    optional: true,
  }),
});
