// Puts off what lies below the fold until the first screen has been shown: see styles/first-frame.css.
// Not when the browser has a position to scroll to, for which it needs the page's real heights.
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const page = document.documentElement.classList;
const showAll = () => page.remove("first-frame");

if (!location.hash && navigation?.type === "navigate") {
  page.add("first-frame");
  requestAnimationFrame(() => setTimeout(showAll, 150));
  addEventListener("load", showAll);
}
