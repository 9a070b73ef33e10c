let openedForPrint: HTMLDetailsElement[] = [];

// For browsers in which CSS cannot open a <details>.
addEventListener("beforeprint", () => {
  openedForPrint.push(...document.querySelectorAll<HTMLDetailsElement>("details:not([open])"));
  for (const section of openedForPrint) section.open = true;
});

addEventListener("afterprint", () => {
  for (const section of openedForPrint) section.open = false;
  openedForPrint = [];
});
