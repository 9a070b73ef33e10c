const words = document.querySelector<HTMLElement>("[data-map-words]");
const button = words?.querySelector<HTMLElement>("[data-map-url]");

if (words && button) {
  button.onclick = () => {
    const frame = document.createElement("iframe");
    frame.src = button.dataset.mapUrl ?? "";
    frame.title = button.dataset.mapTitle ?? "";
    // A provider may hang, so the address stays in front until the map has come.
    frame.onload = () => (words.inert = true);
    words.before(frame);
    frame.focus();
  };
}
