const body = document.body.classList;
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

for (const button of document.querySelectorAll<HTMLElement>("[data-print-sheet]")) {
  button.onclick = () => {
    body.add("sheet-only");
    print();
  };
}

// A phone fires `afterprint` before it lays out the paper. Printing is surely over when the visitor is back.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => body.remove("sheet-only"));
