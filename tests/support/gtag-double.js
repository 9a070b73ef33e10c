// Stands in for gtag.js, with every automatic measurement that an account can switch on.
(() => {
  const id = new URL(document.currentScript.src).searchParams.get("id");
  const consent = {};
  let config;

  function send(name, parameters = {}) {
    if (!config || window[`ga-disable-${id}`]) return;
    if (consent.analytics_storage !== "denied") {
      const domain = location.hostname.split(".").slice(-2).join(".");
      for (const cookie of ["_ga", `_ga_${id.slice(2)}`]) {
        // `cookie_update: false` holds for `_ga` only: the session cookie is renewed by every hit.
        if (cookie === "_ga" && config.cookie_update === false && /\b_ga=/.test(document.cookie)) continue;
        // biome-ignore lint/suspicious/noDocumentCookie: as gtag.js does
        document.cookie = `${cookie}=1;path=/;domain=${domain};max-age=${config.cookie_expires ?? 63072000}`;
      }
    }
    const defaults = { page_location: location.href, page_referrer: document.referrer, page_title: document.title };
    const hit = JSON.stringify({ name, ...defaults, ...config, ...parameters, consent });
    fetch(`https://region1.google-analytics.com/g/collect?${new URLSearchParams({ hit })}`, { mode: "no-cors" });
  }

  function run(entry) {
    if (Object.prototype.toString.call(entry) !== "[object Arguments]") return;
    const [command, target, parameters] = entry;
    if (command === "consent") Object.assign(consent, parameters);
    if (command === "event") send(target, parameters);
    if (command !== "config" || target !== id) return;
    config = parameters ?? {};
    window.initialisations = (window.initialisations ?? 0) + 1;
    if (config.send_page_view !== false) send("page_view");
    const term = new URLSearchParams(location.search).get("q");
    if (term) send("view_search_results", { search_term: term });
  }

  const addressChanged = () => send("page_view", { page_location: location.href });
  for (const method of ["pushState", "replaceState"]) {
    const native = history[method];
    history[method] = function (...args) {
      native.apply(this, args);
      addressChanged();
    };
  }
  addEventListener("popstate", addressChanged);
  addEventListener("hashchange", addressChanged);
  for (const type of ["click", "auxclick"]) {
    document.addEventListener(type, ({ target }) => {
      const link = target.closest("a[href]");
      if (link && link.hostname !== location.hostname) send("click", { link_url: link.href });
    });
  }
  addEventListener("scroll", () => send("scroll"), { once: true });
  // The real tag reports engagement when the page is left, which renews its cookies.
  addEventListener("pagehide", () => send("user_engagement"));

  window.dataLayer.forEach(run);
  window.dataLayer.push = run;
})();
