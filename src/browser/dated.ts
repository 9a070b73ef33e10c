// Tells the styles where each dated part stands, so that nobody has to rebuild the site.
const thirtyDays = 30 * 86_400_000;

function followClock() {
  const now = Date.now();
  for (const { dataset } of document.querySelectorAll<HTMLElement>("[data-until]")) {
    const wait = Number(dataset.from) - now;
    dataset.when = now >= Number(dataset.until) || wait > thirtyDays ? "not" : wait > 0 ? "soon" : "now";
  }
}

// A part is decided as it is parsed, before it can be painted.
new MutationObserver(followClock).observe(document, { childList: true, subtree: true });
for (const type of ["visibilitychange", "pageshow", "beforeprint"]) addEventListener(type, followClock, true);
setInterval(followClock, 10_000);
