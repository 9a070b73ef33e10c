// The address decides which dialog is open, so links, Back and Forward all work alike.
// This runs before the dialogs are parsed, so that the first opens while the others still load.
const page = document.documentElement;
const targetOf = (hash: string) => document.getElementById(hash.slice(1));

function followAddress() {
  const target = targetOf(location.hash);
  const wanted = target?.closest("dialog");
  for (const dialog of document.querySelectorAll("dialog")) if (dialog !== wanted) dialog.close();
  if (!wanted || wanted.open) return;
  // The page gets padding where its scrollbar was, so that it does not jump.
  const scrollbar = innerWidth - page.clientWidth;
  if (scrollbar) page.style.paddingRight = `${scrollbar}px`;
  wanted.showModal();
  if (target !== wanted) target?.scrollIntoView();
}

function followLink(event: MouseEvent, href: string) {
  const target = targetOf(href);
  const dialog = target?.closest("dialog");
  if (!target || !dialog || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (dialog.open) {
    // A jump inside the dialog adds no history, so that Back still closes it.
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: target.matches("li") ? "nearest" : "start" });
  } else {
    history.pushState("dialog", "", href);
    followAddress();
  }
}

function afterClosing(dialog: HTMLDialogElement) {
  page.style.paddingRight = "";
  if (dialog.contains(targetOf(location.hash))) {
    // Someone who came by a direct link has no page of ours to go back to.
    if (history.state) history.back();
    else history.replaceState(null, "", location.pathname + location.search);
  }
  // Safari does not focus a clicked link, so it has no focus to restore by itself.
  targetOf(`#${dialog.id}_kaart`)?.focus({ preventScroll: true });
}

/** Listens in the capture phase, because `close` and `focus` do not bubble. */
function on<Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (target: HTMLElement, event: HTMLElementEventMap[Type]) => void,
) {
  document.body.addEventListener(type, (event) => listener(event.target as HTMLElement, event), true);
}

// Only the backdrop hits the dialog element itself. A drag that starts or ends inside is no click on it.
let pressed: HTMLElement | undefined;
on("pointerdown", (target) => {
  pressed = target;
});
on("pointerup", (target) => {
  if (target !== pressed) pressed = undefined;
});

on("click", (target, event) => {
  const href = target.closest("a")?.getAttribute("href");
  if (href?.startsWith("#")) followLink(event, href);
  if ((target === pressed && target.matches("dialog")) || target.closest("[data-close]"))
    target.closest("dialog")?.close();
});

on("close", (target) => target instanceof HTMLDialogElement && !target.open && afterClosing(target));

// A direct link focuses the dialog itself, but the keys must scroll its body.
on("focus", (target) => {
  if (target.matches("dialog")) target.querySelector<HTMLElement>(".dialog__body")?.focus({ focusVisible: false });
});

addEventListener("popstate", followAddress);
addEventListener("DOMContentLoaded", followAddress);
