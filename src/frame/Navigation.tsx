import { BookingLink, PageLink } from "../components/links.tsx";
import { useSite } from "../components/site-context.ts";
import type { NavigationLink } from "./navigation-links.ts";

export function Navigation({ links, bookingClass = "" }: { links: NavigationLink[]; bookingClass?: string }) {
  const { route } = useSite();
  return (
    <ul>
      {links.map((link) => (
        <li key={link.label}>
          {"path" in link ? (
            <PageLink to={link.path} aria-current={link.path === route.path ? "page" : undefined}>
              {link.label}
            </PageLink>
          ) : (
            <BookingLink className={bookingClass}>{link.label}</BookingLink>
          )}
        </li>
      ))}
    </ul>
  );
}
