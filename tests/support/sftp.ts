import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { debianProgram } from "./chromium.ts";
import { scratch } from "./content.ts";
import { freePort, untilListening } from "./ports.ts";

export const hasSftp = () =>
  ["lftp", "rclone"].every((name) => debianProgram(name, name)) && !!debianProgram("ssh-keygen", "openssh-client");

/** A new key pair: the private key's path, and the public key as `ssh-keyscan` shows it. */
export function newHostKey(port) {
  const path = join(scratch(), "key");
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", path]);
  return { path, line: `[127.0.0.1]:${port} ${readFileSync(`${path}.pub`, "utf8")}` };
}

/** rclone's SFTP server on loopback, which has a password and a host key and needs no system user. */
export async function startSftp() {
  const [home, port] = [join(scratch(), "home"), await freePort()];
  mkdirSync(home);
  const [user, password, key] = ["arts@praktijk", `ge'heim "$1" \\;`, newHostKey(port)];
  const options = {
    addr: `127.0.0.1:${port}`,
    user,
    pass: password,
    key: key.path,
    "dir-cache-time": "0",
    config: "",
    "authorized-keys": "",
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const server = spawn("rclone", ["serve", "sftp", home, ...flags], { stdio: "ignore" });
  await untilListening(port);
  return {
    home,
    port,
    login: { url: `sftp://127.0.0.1:${port}`, user, password, hostKey: key.line },
    stop: () => server.kill(),
  };
}
