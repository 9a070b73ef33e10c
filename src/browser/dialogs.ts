// The address decides which dialog is open, so links, Back and Forward all work alike.
// This runs before the dialogs are parsed, so that the first opens while the others still load.

import { ignoreSecondTap } from "./double-taps.ts";
import { allMarked, attributeOf } from "./marks.ts";

const page = document.documentElement;
const supported = !!window.HTMLDialogElement?.prototype.showModal;
const targetOf = (hash: string) => document.getElementById(hash.slice(1));
const bodyOf = (dialog: Element) => dialog.querySelector(".dialog__body") as HTMLElement;
const dropFragment = () => history.replaceState(null, "", location.pathname + location.search);

const fragmentOf = (entry: HTMLAnchorElement) => entry.href.replace(/.*\//, "#");
const entryOf = (hash: string) => allMarked<HTMLAnchorElement>("entry").find((entry) => fragmentOf(entry) === hash);

function followAddress() {
  const { hash } = location;
  const target = supported ? targetOf(hash) : null;
  const wanted = target?.closest("dialog");
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.open && dialog !== wanted) dialog.close();
  if (wanted && !wanted.open) {
    // The page gets padding where its scrollbar was, so that it does not jump.
    const scrollbar = innerWidth - page.clientWidth;
    if (scrollbar) page.style.paddingRight = `${scrollbar}px`;
    page.classList.add("behind-dialog");
    wanted.showModal();
    if (target === wanted) wanted.scrollTop = bodyOf(wanted).scrollTop = 0;
    else target?.scrollIntoView();
  }
  // An older article has no dialog, and an old browser opens none: the entry's page takes over.
  if (!target && document.readyState !== "loading") {
    const [slug = "", part] = hash.split("_");
    const entry = entryOf(slug);
    if (entry) location.replace(entry.href + (part ? hash : ""));
  }
}

function followLink(link: HTMLAnchorElement, event: MouseEvent) {
  const target = targetOf(link.hash);
  if (link.matches("[aria-haspopup=dialog]")) {
    event.preventDefault();
    ignoreSecondTap(event);
    // Going back to a fragment such as the skip link's would move the page and the focus.
    if (location.hash) dropFragment();
    history.pushState("dialog", "", fragmentOf(link));
    followAddress();
  } else if (link.pathname === location.pathname && target?.closest("dialog[open]")) {
    // A jump inside the dialog adds no history, so that Back still closes it.
    event.preventDefault();
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: target.matches("li") ? "nearest" : "start" });
  }
}

function afterClosing(dialog: HTMLElement) {
  if (document.querySelector("dialog[open]")) return;
  page.classList.remove("behind-dialog");
  page.style.paddingRight = "";
  const card = entryOf(`#${dialog.id}`);
  if (dialog.contains(targetOf(location.hash))) {
    if (history.state) history.back();
    else {
      // Someone who came by a direct link has no page of ours to go back to, and has not seen the card yet.
      dropFragment();
      card?.scrollIntoView({ block: "center" });
    }
  }
  // Safari does not focus a clicked link, so it has no focus to restore by itself.
  card?.focus({ preventScroll: true });
}

/** Listens in the capture phase, because `close` and `focus` do not bubble. */
function on<Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (target: HTMLElement, event: HTMLElementEventMap[Type]) => void,
) {
  if (supported)
    document.addEventListener(
      type,
      (event) => event.target !== document && listener(event.target as HTMLElement, event),
      true,
    );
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
  const link = target.closest("a");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) followLink(link, event);
  if ((target === pressed && target.matches("dialog")) || target.closest(`[${attributeOf("close")}]`)) {
    ignoreSecondTap(event);
    target.closest("dialog")?.close();
  }
});

on("close", (target) => target.matches("dialog") && afterClosing(target));

// A direct link focuses the dialog itself, but the keys must scroll its body.
on("focus", (target) => target.matches("dialog") && bodyOf(target).focus({ focusVisible: false }));

addEventListener("popstate", followAddress);
addEventListener("DOMContentLoaded", followAddress);
