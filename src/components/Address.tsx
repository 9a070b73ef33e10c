import { useSite } from "./site-context.ts";

export function Address() {
  const { street, postalCode, city } = useSite().practice.address;
  return (
    <>
      {street} <br />
      {postalCode} {city}
    </>
  );
}
