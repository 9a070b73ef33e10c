import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { onPath } from "./chromium.ts";
import { root, scratch } from "./content.ts";
import { freePort } from "./ports.ts";

/** GITEA_PATH, else the PATH, else conda-forge's build if micromamba can install it. */
export function giteaPath() {
  const prefix = join(root, "node_modules/.cache/gitea");
  const installed = join(prefix, "bin/gitea");
  const found = process.env.GITEA_PATH ?? onPath("gitea");
  if (!found && !existsSync(installed) && onPath("micromamba")) {
    spawnSync("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "gitea"], { stdio: "inherit" });
  }
  return found ?? (existsSync(installed) ? installed : undefined);
}

/** A Gitea on loopback with one user, "arts", and her empty private repository, "praktijk". */
export async function startGitea(program) {
  const folder = scratch();
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const config = join(folder, "app.ini");
  writeFileSync(
    config,
    `RUN_USER = ${userInfo().username}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = ${origin}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cors]
ENABLED = true
HEADERS = Authorization,Content-Type
[cron.update_checker]
ENABLED = false
`,
  );
  const place = ["--work-path", folder, "--config", config];
  const run = (command) => execFileSync(program, [...place, ...command.split(" ")], { encoding: "utf8" });
  run("migrate");
  run("admin user create --username arts --email arts@praktijk.test --random-password --must-change-password=false");
  const newToken = (name, scopes) =>
    /[0-9a-f]{40}/.exec(run(`admin user generate-access-token -u arts -t ${name} --scopes ${scopes}`))[0];
  // The editor's token has the rights that the guide asks for, and no more.
  const [token, nextToken] = ["editor", "next"].map((name) => newToken(name, "write:repository,read:user"));
  const owner = newToken("owner", "all");

  const child = spawn(program, [...place, "web"], { stdio: "ignore" });
  const exit = once(child, "exit");
  const stop = () => child.kill("SIGKILL") && exit;
  try {
    await expect(async () => {
      const response = await fetch(`${origin}/api/v1/user/repos`, {
        method: "POST",
        headers: { Authorization: `token ${owner}`, "Content-Type": "application/json" },
        body: JSON.stringify({ name: "praktijk", private: true, default_branch: "main" }),
      });
      expect(response.status).toBe(201);
    }).toPass({ timeout: 60_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  const remote = `http://arts:${owner}@127.0.0.1:${port}/arts/praktijk.git`;
  return { origin, url: `${origin}/arts/praktijk`, remote, token, nextToken, stop };
}
