// Never registered by this site. It stands at an old worker's address: that worker serves the old pages
// from its cache, so it can only be ended by being updated to this one.
type WorkerScope = {
  skipWaiting(): void;
  registration: ServiceWorkerRegistration;
  clients: { matchAll(): Promise<{ url: string; navigate(url: string): Promise<unknown> }[]> };
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
};
const worker = self as unknown as WorkerScope;

async function leave() {
  for (const name of await caches.keys()) await caches.delete(name);
  await worker.registration.unregister();
  // Without its fragment, or the browser would only scroll.
  for (const client of await worker.clients.matchAll()) client.navigate(client.url.replace(/#.*/, ""));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(leave()));
