import puppeteer from "puppeteer-core";
import { listen } from "../src/serve/host.ts";
import { chromiumPath } from "../tests/support/chromium.ts";

// One pixel per point: a phone paints its extra pixels on a GPU, which this browser lacks.
export const phone = { width: 390, height: 844, isMobile: true, hasTouch: true };
export const desktop = { width: 1440, height: 900 };
export const network = { latency: 150, bytesPerSecond: 1_600_000 / 8 };

export const launch = () =>
  puppeteer.launch({
    executablePath: chromiumPath(),
    args: [
      // Nothing may leave the machine.
      "--disable-background-networking",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });

/** Lends a tab with a profile of its own: a cold cache, and no consent given. */
export async function withTab(browser, viewport, use) {
  const context = await browser.createBrowserContext();
  try {
    const tab = await context.newPage();
    await tab.setViewport(viewport);
    return await use(tab);
  } finally {
    await context.close();
  }
}

/** Lets a new profile finish starting on another site first, which is the browser's cost and not the page's. */
export async function slowCpu(tab) {
  if (tab.url() === "about:blank") {
    const { server, origin } = await listen((_request, response) => response.end("Elders"), 0);
    await tab.goto(origin.replace("localhost", "127.0.0.1"));
    server.close().closeAllConnections();
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await tab.emulateCPUThrottling(4);
}

export const slowNetwork = (tab) =>
  tab.emulateNetworkConditions({
    latency: network.latency,
    download: network.bytesPerSecond,
    upload: network.bytesPerSecond,
  });

/** Waits for the largest paint so far, and names its element. */
export const largestPaint = (tab) =>
  tab.evaluate(async () => {
    const { startTime, element } = await new Promise((resolve) => {
      const observer = new PerformanceObserver((list) => resolve(list.getEntries().at(-1)));
      observer.observe({ type: "largest-contentful-paint", buffered: true });
    });
    const text = element?.textContent.trim().slice(0, 24);
    return { paint: startTime, element: `${element?.localName} “${text}”` };
  });
