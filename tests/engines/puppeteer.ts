import puppeteer from "puppeteer-core";
import { chromiumPath, debianProgram } from "../support/chromium.ts";

async function drive(options) {
  const browser = await puppeteer.launch(options);
  let tab = await browser.newPage();
  return {
    async open(url, size) {
      // A new tab, because the driver loses track of one in which Firefox has restored a page.
      await tab.close();
      tab = await browser.newPage();
      await tab.setViewport(size);
      await tab.goto(url);
    },
    // In Firefox, `goBack` waits for a load that a dialog or a restored page never gives.
    back: () => tab.evaluate(() => void setTimeout(() => history.back())),
    forward: () => tab.evaluate(() => void setTimeout(() => history.forward())),
    run: (script, ...args) => tab.evaluate(script, ...args),
    click: (x, y) => tab.mouse.click(x, y),
    press: (key) => tab.keyboard.press(key),
    screenshot: () => tab.screenshot(),
    quit: () => browser.close(),
  };
}

export const chromium = (proxyPort) =>
  drive({
    executablePath: chromiumPath(),
    args: [`--proxy-server=127.0.0.1:${proxyPort}`, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  });

export function firefox(proxyPort) {
  const executablePath = debianProgram("firefox-esr", "firefox-esr");
  if (!executablePath) throw new Error("Install Debian's firefox-esr.");
  return drive({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      // Firefox would otherwise retry its own services without the proxy.
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
    },
  });
}
