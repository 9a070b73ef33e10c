// The address decides which dialog is open, so links, Back and Forward all work alike.
const page = document.documentElement;
const targetOf = (hash: string) => document.getElementById(hash.slice(1));

function followAddress() {
  const target = targetOf(location.hash);
  const wanted = target?.closest("dialog");
  for (const dialog of document.querySelectorAll("dialog")) if (dialog !== wanted) dialog.close();
  if (!wanted || wanted.open) return;
  // The page gets padding where its scrollbar was, so that it does not jump.
  page.style.paddingRight = `${innerWidth - page.clientWidth}px`;
  wanted.showModal();
  if (target !== wanted) target?.scrollIntoView();
}

addEventListener("click", (event) => {
  const href = (event.target as Element).closest("a")?.getAttribute("href");
  const target = href?.startsWith("#") ? targetOf(href) : null;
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
});

for (const dialog of document.querySelectorAll("dialog")) {
  // Only the backdrop hits the dialog element itself. A drag that starts or ends inside is no click on it.
  let onBackdrop = false;
  dialog.onpointerdown = ({ target }) => {
    onBackdrop = target === dialog;
  };
  dialog.onpointerup = ({ target }) => {
    onBackdrop &&= target === dialog;
  };
  dialog.onclick = ({ target }) => {
    if ((onBackdrop && target === dialog) || (target as Element).closest("[data-close]")) dialog.close();
  };
  // A direct link focuses the dialog itself, but the keys must scroll its body.
  dialog.onfocus = () =>
    dialog.querySelector<HTMLElement>(".dialog__body")?.focus({ preventScroll: true, focusVisible: false });
  dialog.onclose = () => {
    if (dialog.open) return;
    page.style.paddingRight = "";
    if (dialog.contains(targetOf(location.hash))) {
      // Someone who came by a direct link has no page of ours to go back to.
      if (history.state) history.back();
      else history.replaceState(null, "", location.pathname + location.search);
    }
    // Safari does not focus a clicked link, so it has no focus to restore by itself.
    targetOf(`#${dialog.id}_kaart`)?.focus({ preventScroll: true });
  };
}

addEventListener("popstate", followAddress);
followAddress();
