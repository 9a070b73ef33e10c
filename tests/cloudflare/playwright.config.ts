import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.ts";

export default defineConfig({
  ...shared,
  testDir: ".",
  outputDir: "../../test-results/cloudflare",
  globalSetup: undefined,
  workers: 1,
  timeout: 600_000,
});
