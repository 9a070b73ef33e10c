import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { debianProgram } from "../support/chromium.ts";
import { root } from "../support/content.ts";

async function startDriver() {
  const driver = debianProgram("WebKitWebDriver", "webkit2gtk-driver");
  const xvfb = debianProgram("Xvfb", "xvfb");
  if (!driver || !xvfb) throw new Error("Install Debian's webkit2gtk-driver and xvfb.");
  // Xvfb picks a free display and prints its number.
  const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1600x1200x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await findFreePort("127.0.0.1");
  // GTK reads gtk-3.0/gtk.css from the configuration folder.
  const gtk = { DISPLAY: `:${display}`, GDK_BACKEND: "x11", XDG_CONFIG_HOME: join(root, "tests/engines") };
  const server = spawn(driver, [`--port=${port}`], { env: { ...process.env, ...gtk }, stdio: "ignore" });
  function stop() {
    server.kill();
    screen.kill();
  }
  return { url: `http://127.0.0.1:${port}`, stop };
}

export async function webkit(proxyPort) {
  const { url, stop } = await startDriver();
  // WebDriver's own proxy setting would speak TLS to the proxy for https addresses.
  const args = ["--automation", `--proxy=http://127.0.0.1:${proxyPort}`, "--ignore-host=localhost"];
  const capabilities = { browserName: "MiniBrowser", "webkitgtk:browserOptions": { args } };
  const browser = await waitForServer(url, 60_000)
    .then(() => new Builder().usingServer(url).withCapabilities(capabilities).build())
    .catch((error) => {
      stop();
      throw error;
    });
  return {
    async open(url, { width, height }) {
      // Through a blank page, or a change of fragment alone would load nothing.
      await browser.get("about:blank");
      const toolbar = await browser.executeScript(() => outerHeight - innerHeight);
      await browser
        .manage()
        .window()
        .setRect({ width, height: height + toolbar });
      await browser.get(url);
    },
    back: () => browser.navigate().back(),
    forward: () => browser.navigate().forward(),
    run: (script, ...args) => browser.executeScript(script, ...args),
    click: (x, y) => browser.actions().move({ x, y, duration: 0 }).press().release().perform(),
    press: (key) => browser.actions().sendKeys(Key[key.toUpperCase()]).perform(),
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), "base64"),
    quit: () => browser.quit().finally(stop),
  };
}
