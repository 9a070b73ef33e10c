import { spawn } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listen } from "../../src/serve/host.ts";

const modules = "mpm_event authz_core mime dir rewrite headers filter deflate brotli".split(" ");

/** Debian's Apache as shared hosting sets it up: `.htaccess` may override FileInfo only. It serves `folder/www`. */
export async function startApache(program, folder) {
  const { server, origin } = await listen(() => {}, 0);
  await new Promise((closed) => server.close(closed));
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, "httpd.conf"),
    `${modules.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`).join("\n")}
    ServerName localhost
    Listen 127.0.0.1:${new URL(origin).port}
    User www-data
    Group www-data
    PidFile httpd.pid
    ErrorLog error.log
    TypesConfig /etc/mime.types
    DocumentRoot www
    <Directory ${folder}/www>
      AllowOverride FileInfo
    </Directory>`,
  );
  // Detached, because a stopping Apache signals its whole process group.
  const apache = spawn(program, ["-d", folder, "-f", "httpd.conf", "-DFOREGROUND"], {
    detached: true,
    stdio: "ignore",
  });
  return { origin, stop: () => apache.kill() };
}
