import { BookingLink, CallButton } from "../components/links.tsx";
import { stylesheet } from "../components/stylesheet.ts";
import css from "./CallBar.css?raw";

const useStyles = stylesheet(css);

/** Keeps calling and booking under the thumb on phones. */
export function CallBar() {
  useStyles();
  return (
    <nav className="call-bar" aria-label="Bellen of een afspraak maken">
      <CallButton />
      <BookingLink className="button" />
    </nav>
  );
}
