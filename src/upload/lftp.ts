import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { OwnerError } from "../content/problems.ts";

export type Login = { url: string; user: string; password: string; hostKey?: string };

/** One word of an lftp command. */
export const quote = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;

/** Reads the workflow's settings. One that was pasted often ends in a line break. */
export function readLogin(env: NodeJS.ProcessEnv): Login {
  const needed = (name: string) => {
    const value = env[name]?.replace(/[\r\n]+$/, "");
    if (!value) throw new OwnerError(`Om op te laden is ${name} nodig. Zie handleiding/installatie.md.`);
    return value;
  };
  const url = needed("UPLOAD_URL").trim();
  if (!/^s?ftp:\/\/./.test(url) || !URL.canParse(url) || new URL(url).password) {
    throw new OwnerError("Het adres om op te laden moet met sftp:// of ftp:// beginnen, zonder wachtwoord erin.");
  }
  const hostKey = url.startsWith("sftp:") ? needed("UPLOAD_HOST_KEY") : undefined;
  return { url, user: needed("UPLOAD_USER"), password: needed("UPLOAD_PASSWORD"), hostKey };
}

/** Runs commands in the server's folder, and stops at the first that fails. `work` is an empty folder for its own files. */
export function lftp({ url, user, password, hostKey = "" }: Login, work: string, commands: string[]): string {
  const settings = {
    "cmd:fail-exit": "yes",
    "net:max-retries": "2",
    "net:timeout": "30",
    "ftp:ssl-force": "yes",
    "ftp:ssl-protect-data": "yes",
    "ssl:verify-certificate": "yes",
    "ftp:list-options": "-a",
    "sftp:connect-program": "ssh -a -x -o StrictHostKeyChecking=yes -o UserKnownHostsFile=known_hosts",
    // A visitor never gets half a file.
    "xfer:use-temp-file": "yes",
  };
  const script = [
    ...Object.entries(settings).map(([name, value]) => `set ${name} ${quote(value)}`),
    `open --env-password --user ${quote(user)} ${quote(url)}`,
    ...commands,
  ];
  writeFileSync(join(work, "known_hosts"), `${hostKey}\n`);
  writeFileSync(join(work, "script"), `${script.join("\n")}\n`);
  const env = { ...process.env, LFTP_PASSWORD: password };
  const { status, stdout, stderr, error } = spawnSync("lftp", ["-f", "script"], { cwd: work, env, encoding: "utf8" });
  if (error) throw new OwnerError(`Om op te laden is het programma lftp nodig, en dat start niet (${error.message}).`);
  if (status !== 0) {
    throw new OwnerError(
      `Opladen naar ${url} is niet gelukt. Kijk het adres, de aanmeldgegevens en de vrije ruimte na, en probeer opnieuw. De melding was:\n${stderr.trim()}`,
    );
  }
  return stdout;
}
