import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: ["./tests/support/install-programs.ts", "./tests/support/build-sites.ts"],
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: !!process.env.CI,
  reporter: "dot",
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: chromiumPath(), ignoreDefaultArgs: ["--hide-scrollbars"] },
  },
});
