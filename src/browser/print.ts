const page = document.documentElement.classList;
let openedForPrint: HTMLDetailsElement[] = [];

// For browsers in which CSS cannot open a <details>.
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll<HTMLDetailsElement>("details:not([open])")];
  for (const section of openedForPrint) section.open = true;
});

addEventListener("afterprint", () => {
  for (const section of openedForPrint) section.open = false;
  page.remove("sheet-only");
});

document.querySelector("[data-print-sheet]")?.addEventListener("click", () => {
  page.add("sheet-only");
  print();
});
