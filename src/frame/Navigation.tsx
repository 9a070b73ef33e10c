import { BookingLink, PageLink } from "../components/links.tsx";
import { useSite } from "../components/site-context.ts";
import type { NavigationLink } from "./navigation-links.ts";

export function Navigation({ links, bookingClass = "" }: { links: NavigationLink[]; bookingClass?: string }) {
  const { route } = useSite();
  // A treatment or an article marks the page that lists it.
  const current = (path: string) => (path === route.path ? "page" : path === route.countsAs?.path || undefined);
  return (
    <ul>
      {links.map((link) => (
        <li key={link.label}>
          {"path" in link ? (
            <PageLink to={link.path} aria-current={current(link.path)}>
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
