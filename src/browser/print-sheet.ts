import { allMarked } from "./marks.ts";

const body = document.body.classList;

for (const button of allMarked("print-sheet")) {
  button.onclick = () => {
    body.add("sheet-only");
    print();
  };
}

// A phone fires `afterprint` before it lays out the paper. Printing is surely over when the visitor is back.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => body.remove("sheet-only"));
