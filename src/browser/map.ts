const button = document.querySelector<HTMLElement>("[data-map-url]");

button?.addEventListener("click", () => {
  const frame = document.createElement("iframe");
  frame.src = button.dataset.mapUrl ?? "";
  frame.title = button.dataset.mapTitle ?? "";
  button.parentElement?.replaceWith(frame);
  frame.focus();
});
