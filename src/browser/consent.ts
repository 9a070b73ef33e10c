import { analytics } from "./analytics.ts";
import { consentDays, consentKey } from "./consent-terms.ts";
import { allMarked, markOf } from "./marks.ts";

const banner = document.querySelector(".consent-banner") as HTMLElement;
const buttons = banner.querySelectorAll("button");
const changeButton = allMarked("consent-change")[0] as HTMLElement;
const policy = markOf(banner, "policy");
const tag = analytics(markOf(banner, "analytics-id"), markOf(banner, "page-url"), markOf(banner, "page-title"));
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

// Back may restore the page as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  tag.newVisit();
  apply();
});

apply();

// The focus and the end of the page stay clear of the banner. It has an offset parent when it is not fixed.
new ResizeObserver(() => {
  const covered = banner.hidden || banner.offsetParent ? "" : `calc(var(--call-bar) + ${banner.offsetHeight + 32}px)`;
  document.documentElement.style.scrollPaddingBottom = document.body.style.borderBottomWidth = covered;
}).observe(banner);
