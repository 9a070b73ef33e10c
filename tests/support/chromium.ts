import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

export const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

const canUseApt = () => process.getuid?.() === 0 && onPath("apt-get");

/** The program's path. On Debian, as root, a missing program is installed. */
export function debianProgram(name, ...packages) {
  if (!onPath(name) && canUseApt()) {
    execSync(`apt-get update && apt-get install -y ${packages.join(" ")}`, {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  }
  return onPath(name);
}

/** CHROMIUM_PATH, else the PATH, else Debian's package, else Playwright's own download. */
export function chromiumPath() {
  const found =
    process.env.CHROMIUM_PATH ??
    onPath("chromium", "chromium-browser", "google-chrome") ??
    debianProgram("chromium", "chromium", "fonts-liberation");
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    execFileSync(process.execPath, ["node_modules/playwright/cli.js", "install", "chromium"], { stdio: "inherit" });
  }
  return chromium.executablePath();
}
