// This site has no service worker, but an earlier one on the same address may have left one.
addEventListener("load", async () => (await navigator.serviceWorker?.getRegistration())?.unregister());
