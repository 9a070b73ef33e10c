// A printout carries the day on which it is made, however old the build is.
addEventListener("beforeprint", () =>
  document
    .querySelector("[data-today]")
    ?.replaceChildren(new Date().toLocaleDateString("nl-BE", { dateStyle: "long" })),
);
