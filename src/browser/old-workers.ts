// This site has no service worker, but an earlier one on the same address may have left one.
navigator.serviceWorker?.getRegistration().then((registration) => registration?.unregister());
