import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parse } from "yaml";
import { root, scratch } from "../support/content.ts";
import { freePort, untilListening } from "../support/ports.ts";

const cache = join(root, "node_modules/.cache");

/** Wrangler needs Node 22. On an older one, it runs on conda-forge's. */
function pathWithNode22() {
  if (Number.parseInt(process.versions.node, 10) >= 22) return process.env.PATH;
  const prefix = join(cache, "node-22");
  if (!existsSync(join(prefix, "bin/node"))) {
    execFileSync("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs=22"], {
      stdio: "inherit",
    });
  }
  return join(prefix, "bin") + delimiter + process.env.PATH;
}

/** No account, no telemetry, and no request of its own. */
const offline = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "1",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** Serves what the practice's workflow would deploy as `name`, with that step's Wrangler and its options. */
export async function startWrangler(practice, name) {
  const job = parse(readFileSync(join(practice, ".github/workflows/publiceren.yml"), "utf8")).jobs.publiceren;
  const step = job.steps.find(({ run }) => run?.endsWith(`--env ${name}`));
  const options = step.run.split(" deploy ")[1].split(" ");

  const env = { ...process.env, ...offline, PATH: pathWithNode22(), XDG_CONFIG_HOME: scratch() };
  const prefix = join(cache, job.env.WRANGLER);
  const program = join(prefix, "node_modules/.bin/wrangler");
  if (!existsSync(program)) {
    execFileSync("npm", ["install", "--prefix", prefix, "--ignore-scripts", "--no-audit", job.env.WRANGLER], {
      env,
      stdio: "inherit",
    });
  }
  execFileSync(program, ["deploy", "--dry-run", ...options], { cwd: practice, env });

  const port = await freePort();
  const local = [
    "--ip",
    "127.0.0.1",
    "--port",
    port,
    "--inspector-ip",
    "127.0.0.1",
    "--inspector-port",
    await freePort(),
  ];
  const server = spawn(program, ["dev", ...options, ...local], {
    cwd: practice,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  await untilListening(port);
  /** Gives all that Wrangler printed. */
  async function stop() {
    if (server.kill()) await once(server, "exit");
    return log;
  }
  return { origin: `http://127.0.0.1:${port}`, stop };
}
