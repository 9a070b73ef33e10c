// Runs before the header is parsed, so that nothing it decides can move the page.
document.documentElement.classList.add("js");

for (const notice of document.querySelectorAll<HTMLElement>("[data-until]")) {
  notice.hidden = Date.now() < Number(notice.dataset.from) || Date.now() >= Number(notice.dataset.until);
}
