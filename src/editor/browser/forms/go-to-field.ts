/** Follows a link to a form, and then to the field in its `data-field`. */
export async function followLink(event: Pick<Event, "target" | "preventDefault">) {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[data-field]");
  if (!link) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  const address = link.getAttribute("href");
  if (address !== "#" && address !== location.hash) {
    location.hash = address ?? "";
    await pause(400);
  }
  if (link.dataset.field) await showField(link.dataset.field);
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Sveltia draws a field only once it scrolls into view, and can jump only to one that is drawn. */
async function showField(keyPath: string) {
  const address = location.hash;
  for (let step = 0; step < 80 && location.hash === address; step++) {
    // A field that is drawn during the pause has missed the message, so it gets one more.
    const drawn = fieldAt(keyPath);
    postMessage({ type: "highlight-editor-field", payload: { locale: "_default", keyPath } });
    await pause(80);
    if (drawn) return drawn.scrollIntoView({ block: "center" });
    if (fieldAt(keyPath)) continue;
    const steps = keyPath.split(".");
    const parents = steps.map((_, at) => fieldAt(steps.slice(0, at + 1).join(".")));
    const within = parents.findLast(Boolean) ?? document.querySelector("[data-mode=edit]");
    within?.querySelector(".placeholder")?.scrollIntoView();
  }
}

const fieldAt = (keyPath: string) => document.querySelector(`[data-mode=edit] [data-key-path="${keyPath}"]`);
