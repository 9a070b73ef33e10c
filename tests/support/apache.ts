import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { debianProgram } from "./chromium.ts";
import { scratch } from "./content.ts";
import { freePort, untilListening } from "./ports.ts";

const modules =
  "mpm_event authz_core mime dir rewrite headers setenvif expires negotiation filter deflate brotli".split(" ");

/** The package `apache2` would add a system service. */
export const apachePath = () => debianProgram("apache2", "apache2-bin", "media-types");

/** Debian's Apache as shared hosting sets it up: `.htaccess` may override FileInfo only. It serves the new folder `www`. */
export async function startApache() {
  const [folder, port] = [scratch(), await freePort()];
  const www = join(folder, "www");
  mkdirSync(www);
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, "httpd.conf"),
    `${modules.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`).join("\n")}
    ServerName localhost
    Listen 127.0.0.1:${port}
    User www-data
    Group www-data
    PidFile httpd.pid
    ErrorLog error.log
    TypesConfig /etc/mime.types
    DocumentRoot www
    DirectoryIndex index.php index.html
    ExpiresActive On
    ExpiresDefault "access plus 1 week"
    SetEnvIf Own-Proxy secure HTTPS=on
    <Directory ${www}>
      AllowOverride FileInfo
    </Directory>
    <Directory ${www}/multiviews>
      Options +MultiViews
    </Directory>`,
  );
  // Detached, because a stopping Apache signals its whole process group.
  const apache = spawn(apachePath(), ["-d", folder, "-f", "httpd.conf", "-DFOREGROUND"], {
    detached: true,
    stdio: "ignore",
  });
  await untilListening(port);
  return { www, origin: `http://localhost:${port}`, stop: () => apache.kill() && once(apache, "exit") };
}

/** What a proxy adds when the visitor uses https. Without it, Apache redirects to https. */
export const viaHttps = { "X-Forwarded-Proto": "https" };
