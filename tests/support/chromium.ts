import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

export const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

const canUseApt = () => process.getuid?.() === 0 && onPath("apt-get");

/**
 * The program's path. On Debian, as root, a missing program is installed: name only packages that bring no service.
 * Workers take turns, and one that waited finds the program there.
 */
export function debianProgram(name, ...packages) {
  if (!onPath(name) && canUseApt()) {
    const install = `apt-get update && apt-get install -y --no-install-recommends ${packages.join(" ")}`;
    const lock = join(tmpdir(), "praktijksite-apt.lock");
    execFileSync("flock", [lock, "sh", "-c", `command -v ${name} || (${install})`], {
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
    // Without dbus-x11, apt would choose a session bus that comes with system services.
    debianProgram("chromium", "chromium", "fonts-liberation", "dbus-x11");
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    execFileSync(process.execPath, ["node_modules/playwright/cli.js", "install", "chromium"], { stdio: "inherit" });
  }
  return chromium.executablePath();
}
