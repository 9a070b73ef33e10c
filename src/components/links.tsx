import { type ComponentProps, Fragment, type ReactNode } from "react";
import { partPath, parts, type SitePath } from "../content/paths.ts";
import { emailParts } from "../content/text/long-words.ts";
import { Icon } from "./Icon.tsx";
import { useSite } from "./site-context.ts";

type LinkProps = { className?: string; children?: ReactNode };

export const urgentCarePath = partPath(parts.urgentCare);

/** A link to one of the site's own pages, wherever the site is mounted. */
export function PageLink({ to, ...props }: { to: SitePath } & ComponentProps<"a">) {
  return <a href={useSite().base + to} {...props} />;
}

export function MoreLink({ to, children }: LinkProps & { to: SitePath }) {
  return (
    <PageLink to={to} className="more">
      {children}
      <Icon name="arrow" />
    </PageLink>
  );
}

export function NewTabLink({ href, className, children }: LinkProps & { href: string }) {
  return (
    <a href={href} className={className} target="_blank" rel="noopener noreferrer">
      {children}
      <span className="unseen"> (opent in een nieuw tabblad)</span>
      <Icon name="outward" />
    </a>
  );
}

/** As a page's own button it gives way to the call bar. With another class it always shows. */
export function BookingLink({ className = "button button--booking", children = "Maak een afspraak" }: LinkProps) {
  return (
    <NewTabLink href={useSite().practice.bookingUrl} className={className}>
      {children}
    </NewTabLink>
  );
}

export function PhoneLink({ className, children }: LinkProps) {
  const { text, href } = useSite().facts.telefoon;
  return (
    <a href={href} className={className}>
      {children ?? text}
    </a>
  );
}

/** A computer often cannot dial, so a wide screen also shows the number. */
export function CallButton() {
  return (
    <PhoneLink className="button button--outline">
      <Icon name="phone" />
      Bellen<span className="button__extra">{useSite().facts.telefoon.text}</span>
    </PhoneLink>
  );
}

/** Calling first, then booking, as everywhere. On a phone the call bar takes their place. */
export function CallAndBook() {
  return (
    <p className="actions call-and-book">
      <CallButton />
      <BookingLink />
    </p>
  );
}

export function EmailLink() {
  const { text, href } = useSite().facts.email;
  return (
    <a href={href} translate="no">
      {emailParts(text).map((part, index) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {part}
        </Fragment>
      ))}
    </a>
  );
}
