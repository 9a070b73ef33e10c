import { NewTabLink } from "./links.tsx";
import { useSite } from "./site-context.ts";

export function Address() {
  const { street, postalCode, city } = useSite().practice.address;
  return (
    <span translate="no">
      {street} <br />
      {postalCode} {city}
    </span>
  );
}

export function RouteLink() {
  const destination = encodeURIComponent(useSite().facts.adres.text.replace(/,?\s*\n/g, ", "));
  return (
    <NewTabLink href={`https://www.google.com/maps/dir/?api=1&destination=${destination}`} className="more">
      Plan uw route
    </NewTabLink>
  );
}
