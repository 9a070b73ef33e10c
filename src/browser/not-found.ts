import { markOf } from "./marks.ts";

// Only on the 404 page, so that `/FAQ` and `/faq&utm_source=x` work on any host. A tidy path stays, so nothing loops.
const baseLength = markOf(document.currentScript as Element, "base").length;
const url = new URL(location.href);

const path = url.pathname
  .slice(baseLength)
  // What a mail tool or a sentence leaves behind a link.
  .replace(/&.*/, "")
  .replace(/(?:[.,;!)]|%20)+$/, "")
  // An escape keeps its capitals: a host may put them back.
  .replace(/%..|[A-Z]/g, (match) => (match.length > 1 ? match : match.toLowerCase()));

url.pathname = url.pathname.slice(0, baseLength) + path;
if (url.pathname !== location.pathname) location.replace(url);
