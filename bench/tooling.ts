import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { change, contentWith, root, scratch } from "../tests/support/content.ts";
import { largePractice } from "../tests/support/large-practice.ts";
import { desktop, withTab } from "./browser.ts";
import { largeWithPhotos } from "./large-content.ts";
import { interleaved, ms, printTable } from "./report.ts";

const bin = "bin/praktijksite.js";

function timeBuild(content) {
  const args = ["--import", "./bench/peak-memory.js", bin, "build", "--content", content, "--out", scratch()];
  const start = performance.now();
  const output = execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  return { build: performance.now() - start, memory: output.match(/peak (\d+) KiB/)[1] * 1024 };
}

/** Runs a serving command for as long as `use` needs the address that it prints. */
async function withServer(command, content, use) {
  const args = [bin, command, "--content", content, "--port", "0"];
  const server = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    for await (const line of createInterface(server.stdout)) {
      const [url] = line.match(/http:\/\/\S+/) ?? [];
      if (url) return await use(url);
    }
    throw new Error(`The command ${command} gave no address.`);
  } finally {
    server.kill();
    await ended;
  }
}

const shown = (tab, selector, text) =>
  tab.waitForFunction(
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    {},
    selector,
    text,
  );

function timeDev(tab, content) {
  const setPrice = (price) => change(content, { "treatments/spierontspanner.yaml": { "zones.0.price": price } });
  setPrice("876");
  const start = performance.now();
  return withServer("dev", content, async (url) => {
    await tab.goto(`${url}behandelingen`);
    await shown(tab, "main", "876");
    const changed = performance.now();
    setPrice("987");
    await shown(tab, "main", "987");
    return { dev: changed - start, reload: performance.now() - changed };
  });
}

function photosIn(content) {
  const photos = readdirSync(join(content, "images")).filter((file) => file.endsWith(".jpg"));
  const bytes = photos.reduce((sum, file) => sum + statSync(join(content, "images", file)).size, 0);
  return `${photos.length} (${Math.round(bytes / 1e6)} MB)`;
}

export async function tooling({ browser, runs }) {
  const sizes = [
    { name: "sample", content: contentWith() },
    { name: "10 treatments, 200 articles", content: largePractice() },
    { name: "the same, with photos", content: await largeWithPhotos() },
  ];
  const results = await interleaved(runs, sizes, async ({ content }) => ({
    ...timeBuild(content),
    ...(await withTab(browser, desktop, (tab) => timeDev(tab, content))),
  }));
  printTable(
    "Tooling, unthrottled",
    results.map(({ name, content, median }) => ({
      content: name,
      photos: photosIn(content),
      build: ms(median("build")),
      "peak memory": `${Math.round(median("memory") / 1e6)} MB`,
      "dev start to page": ms(median("dev")),
      "price change to page": ms(median("reload")),
    })),
  );
}
