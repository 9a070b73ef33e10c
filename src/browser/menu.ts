import { ignoreSecondTap } from "./double-taps.ts";

const menu = document.getElementById("menu") as HTMLElement;
const closeMenu = () => menu.togglePopover?.(false);

// It would stay open after a link within the page, on a page that Back restores, and on a tablet turned wide.
menu.addEventListener("click", ({ target }) => (target as Element).closest("a") && closeMenu());
addEventListener("pageshow", (event) => event.persisted && closeMenu());
matchMedia("(min-width: 68em)").onchange = closeMenu;

// With a mouse, opening and closing on one spot is meant. The veil lies over the page's own buttons.
const guarded = matchMedia("(pointer: coarse)").matches ? "[popovertarget]" : ".menu__veil";
for (const button of document.querySelectorAll<HTMLElement>(guarded)) button.onclick = ignoreSecondTap;

// A popover is not modal by itself.
let isOpen = false;
menu.addEventListener("beforetoggle", ({ newState }) => {
  isOpen = newState === "open";
  for (const part of document.querySelectorAll<HTMLElement>("body > :not(header)")) part.inert = isOpen;
});

menu.onkeydown = (event) => {
  const stops = [...menu.querySelectorAll<HTMLElement>(".round, a")];
  if (event.shiftKey) stops.reverse();
  if (event.key !== "Tab" || event.target !== stops.at(-1) || !isOpen) return;
  event.preventDefault();
  stops[0]?.focus();
};
