// A page that Back restores, or a tablet turned to the wide layout, would keep its menu open.
const closeMenu = () => document.getElementById("menu")?.togglePopover?.(false);

addEventListener("pageshow", (event) => event.persisted && closeMenu());
matchMedia("(min-width: 68em)").onchange = closeMenu;
