// A long name makes the sticky header taller, and a linked heading must land below it.
const header = document.querySelector(".site-header") as HTMLElement;

new ResizeObserver(() => {
  if (getComputedStyle(header).position !== "sticky") return;
  document.documentElement.style.setProperty("--measured-header", `${header.offsetHeight}px`);
}).observe(header);
