import { BookingLink, CallButton } from "../components/links.tsx";

/** Keeps calling and booking under the thumb on phones. */
export function CallBar() {
  return (
    <nav className="call-bar" aria-label="Bellen of een afspraak maken">
      <CallButton />
      <BookingLink className="button" />
    </nav>
  );
}
