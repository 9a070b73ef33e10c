for (const notice of document.querySelectorAll<HTMLElement>("[data-until]")) {
  notice.hidden = Date.now() < Number(notice.dataset.from) || Date.now() >= Number(notice.dataset.until);
}
