import { allMarked, markOf } from "./marks.ts";

// Tells the styles where each dated part stands, so that nobody has to rebuild the site.
const thirtyDays = 30 * 86_400_000;

function followClock() {
  const now = Date.now();
  for (const part of allMarked("until")) {
    const wait = Number(markOf(part, "from")) - now;
    part.dataset.when = now >= Number(markOf(part, "until")) || wait > thirtyDays ? "not" : wait > 0 ? "soon" : "now";
  }
}

// A part is decided as it is parsed, before it can be painted.
new MutationObserver(followClock).observe(document, { childList: true, subtree: true });
for (const type of ["visibilitychange", "pageshow", "beforeprint"]) addEventListener(type, followClock, true);
setInterval(followClock, 10_000);
