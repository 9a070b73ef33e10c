let first: MouseEvent | undefined;

/** After a tap that opens or closes a layer, the second half of a double tap must not press what lies there now. */
export function ignoreSecondTap(tap: MouseEvent) {
  first = tap;
}

// Time and place tell a double tap, because a phone may count every tap as a first. A key press has no `detail`.
function swallow(event: MouseEvent) {
  if (!first?.detail || !event.detail || event.target === first.target || event.timeStamp - first.timeStamp > 500)
    return;
  if (Math.hypot(event.x - first.x, event.y - first.y) > 30) return;
  event.preventDefault();
  event.stopPropagation();
}

// The press alone would move the focus, or select a word.
addEventListener("mousedown", swallow, true);
addEventListener("click", swallow, true);
