const menu = document.getElementById("menu");
const closeMenu = () => menu?.togglePopover?.(false);

// It would stay open after a link within the page, on a page that Back restores, and on a tablet turned wide.
menu?.addEventListener("click", ({ target }) => (target as Element).closest("a") && closeMenu());
addEventListener("pageshow", (event) => event.persisted && closeMenu());
matchMedia("(min-width: 68em)").onchange = closeMenu;
