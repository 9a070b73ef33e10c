import { BookingLink, PageLink } from "../components/links.tsx";
import { type NavigationLink, useSite } from "../components/site-context.ts";

export function Navigation({ links, bookingClass }: { links: NavigationLink[]; bookingClass: string }) {
  const { currentPath } = useSite();
  return (
    <ul>
      {links.map((link) => (
        <li key={link.label}>
          {"path" in link ? (
            <PageLink to={link.path} aria-current={link.path === currentPath ? "page" : undefined}>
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
