const button = document.querySelector<HTMLElement>("[data-map-url]");

button?.addEventListener("click", () => {
  const frame = document.createElement("iframe");
  frame.src = button.dataset.mapUrl ?? "";
  frame.title = button.dataset.mapTitle ?? "";
  button.closest(".map-panel")?.replaceChildren(frame);
  frame.focus();
});
