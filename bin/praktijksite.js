#!/usr/bin/env node
// Vite runs the TypeScript source as it is, so the package needs no compile step.
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { plainPath } from "./plain-path.js";

process.env.NODE_ENV = "production";
const args = process.argv.slice(2);
// An editor may empty a file before it writes it.
const watch = { awaitWriteFinish: { stabilityThreshold: 100, pollInterval: 25 } };

const vite = await createServer({
  root: plainPath(fileURLToPath(new URL("..", import.meta.url))),
  resolve: { preserveSymlinks: true },
  configFile: false,
  envDir: false,
  logLevel: "warn",
  appType: "custom",
  oxc: { jsx: { runtime: "automatic", development: false } },
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, hmr: false, watch: args[0] === "dev" ? watch : null },
});
const { main } = await vite.environments.ssr.runner.import("/src/cli.ts");
await main(args, vite);
