import { analytics } from "./analytics.ts";
import { consentDays, consentKey } from "./consent-terms.ts";

const banner = document.querySelector(".consent-banner") as HTMLElement;
const changeButton = document.querySelector("[data-consent-change]") as HTMLElement;
const { analyticsId = "", pageUrl, policy } = banner.dataset;
const tag = analytics(analyticsId, pageUrl);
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
  if (choice === "accepted") tag.start();
  else tag.stop();
}

banner.onclick = ({ target }) => {
  const choice = (target as HTMLButtonElement).value;
  if (!choice) return;
  try {
    localStorage[consentKey] = JSON.stringify({ choice, date: Date.now(), policy });
  } catch {
    // Storage is blocked: the choice holds for this page.
  }
  apply(choice);
  if (changing) changeButton.focus();
};

changeButton.onclick = () => {
  changing = true;
  banner.hidden = false;
  banner.querySelector("button")?.focus();
};

// Another tab, or a later page before Back, may have changed the choice.
addEventListener("storage", () => apply());
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  tag.newVisit();
  apply();
});

new ResizeObserver(() => {
  const covered = banner.hidden || banner.offsetParent ? 0 : banner.offsetHeight + 24;
  document.documentElement.style.setProperty("--consent-banner", `${covered}px`);
}).observe(banner);

apply();
