import { defineConfig } from "vitest/config";

export default defineConfig({
  // Stylesheets are read as text, which Vitest would otherwise leave empty.
  test: { include: ["tests/unit/*.test.ts"], setupFiles: "tests/support/clean-up.ts", testTimeout: 90_000, css: true },
});
