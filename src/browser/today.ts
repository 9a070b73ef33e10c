import { allMarked } from "./marks.ts";

// A printout carries the day on which it is made, however old the build is.
addEventListener("beforeprint", () =>
  allMarked("today")[0]?.replaceChildren(new Date().toLocaleDateString("nl-BE", { dateStyle: "long" })),
);
