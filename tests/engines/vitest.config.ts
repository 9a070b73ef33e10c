import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/engines/*.test.ts"],
    setupFiles: "tests/support/clean-up.ts",
    reporters: "verbose",
    testTimeout: 120_000,
    // Starting an engine may first install it.
    hookTimeout: 600_000,
    expect: { poll: { timeout: 10_000 } },
  },
});
