import { consentDays } from "./consent-terms.ts";

const globals = window as unknown as { dataLayer: unknown[] } & Record<`ga-disable-${string}`, boolean>;

function gtag(..._command: unknown[]) {
  // biome-ignore lint/complexity/noArguments: gtag.js ignores arrays; it wants the arguments object
  globals.dataLayer.push(arguments);
}

/** Whatever the account's settings, gtag.js must not count a dialog as a page, read a search term or see a click. */
function blindfold() {
  history.replaceState(history.state, "", location.pathname + location.hash);
  for (const method of ["pushState", "replaceState"] as const) {
    const native = history[method];
    Object.defineProperty(history, method, { get: () => native, set() {} });
  }
  // Our own listeners were added earlier, so they still run.
  for (const type of ["popstate", "hashchange"]) addEventListener(type, (event) => event.stopImmediatePropagation());
  // It listens on the document, and reports the address of every outside link: the agenda too.
  for (const type of ["click", "auxclick"]) document.body.addEventListener(type, (event) => event.stopPropagation());
}

function load(id: string, pageUrl: string, pageTitle: string) {
  blindfold();
  globals.dataLayer = [];
  const denied = "denied";
  gtag("consent", "default", {
    ad_storage: denied,
    ad_user_data: denied,
    ad_personalization: denied,
    analytics_storage: denied,
  });
  gtag("consent", "update", { analytics_storage: "granted" });
  gtag("js", new Date());
  gtag("config", id, {
    send_page_view: false,
    page_location: pageUrl,
    page_title: pageTitle,
    // The origin only: a path or a query may hold a search or a treatment.
    page_referrer: document.referrer && new URL("/", document.referrer).href,
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
    cookie_expires: consentDays * 86_400,
    cookie_update: false,
  });
  const script = document.createElement("script");
  script.src = `https://www.googletagmanager.com/gtag/js?id=${id}`;
  document.head.append(script);
}

/** gtag.js sets its cookies on the highest domain it can, so every parent domain is tried. */
function removeCookies() {
  const labels = location.hostname.split(".");
  for (const name of document.cookie.match(/\b_ga\w*(?==)/g) ?? []) {
    for (let from = 0; from <= labels.length; from++) {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing from most iPhones in use
      document.cookie = `${name}=;max-age=0;path=/;domain=${labels.slice(from).join(".")}`;
    }
  }
}

export function analytics(id: string, pageUrl: string, pageTitle: string) {
  let loaded = false;
  let counted = false;
  return {
    start() {
      globals[`ga-disable-${id}`] = false;
      if (counted || !pageUrl) return;
      if (!loaded) load(id, pageUrl, pageTitle);
      gtag("event", "page_view");
      loaded = counted = true;
    },
    stop() {
      globals[`ga-disable-${id}`] = true;
      removeCookies();
    },
    newVisit() {
      counted = false;
    },
  };
}
