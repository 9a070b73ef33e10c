import { analytics } from "./analytics.ts";
import { consentDays, consentKey } from "./consent-terms.ts";

const banner = document.querySelector(".consent-banner") as HTMLElement;
const buttons = banner.querySelectorAll("button");
const changeButton = document.querySelector("[data-consent-change]") as HTMLElement;
const { analyticsId = "", pageUrl, pageTitle, policy } = banner.dataset;
const tag = analytics(analyticsId, pageUrl, pageTitle);
let changing = false;

function storedChoice(): string | undefined {
  try {
    const stored = JSON.parse(localStorage[consentKey]);
    if (stored.policy === policy && Date.now() - stored.date < consentDays * 86_400_000) return stored.choice;
  } catch {
    // No choice yet, or storage is blocked.
  }
}

function apply(choice = storedChoice()) {
  banner.hidden = !!choice;
  banner.dataset.choice = choice ?? "";
  if (choice === "accepted") tag.start();
  else tag.stop();
}

/** Without a new choice, the present one stays. */
function close(choice?: string) {
  try {
    if (choice) localStorage[consentKey] = JSON.stringify({ choice, date: Date.now(), policy });
  } catch {
    // Storage is blocked: the choice holds for this page.
  }
  apply(choice || banner.dataset.choice);
  if (changing) changeButton.focus();
}

// On the buttons themselves, because a translator wraps their labels in elements of its own.
for (const button of buttons) button.onclick = () => close(button.value);
banner.onkeydown = ({ key }) => {
  if (key === "Escape" && banner.dataset.choice) close();
};

changeButton.onclick = () => {
  changing = true;
  banner.hidden = false;
  buttons[banner.dataset.choice ? 0 : 1]?.focus();
};

// Another tab may change the choice.
addEventListener("storage", () => apply());

// This also comes after Back. Reading storage and cookies blocks, so it waits until the page is there.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) tag.newVisit();
  apply();
});

// The focus and the end of the page stay clear of the banner. It has an offset parent when it is not fixed.
new ResizeObserver(() => {
  const covered = banner.hidden || banner.offsetParent ? "" : `calc(var(--call-bar) + ${banner.offsetHeight + 32}px)`;
  document.documentElement.style.scrollPaddingBottom = document.body.style.borderBottomWidth = covered;
}).observe(banner);
