import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { explain } from "../../src/cli.ts";
import { writeOutput } from "../../src/generator/output.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { build, change, cli, contentWith, live, root, sample, scratch } from "../support/content.ts";

const program = join(root, "bin/praktijksite.js");

test("a refused build says why, without a stack trace, and leaves the previous site whole", () => {
  const out = build(sample);
  const before = readFolder(out);
  const tooSoon = contentWith({ "practice.yaml": { status: "live" } });
  const { status, output } = cli(["build", "--content", tooSoon, "--out", out]);
  expect(status).toBe(1);
  expect(output).toMatch(/is een voorbeeld[\s\S]*nog niet nagelezen[\s\S]*niet gebouwd/);
  expect(output).not.toMatch(/^\s+at /m);
  expect(readFolder(out)).toEqual(before);
});

test("check lists the same, and passes for a sample that builds", () => {
  expect(cli(["check", "--content", sample])).toEqual({
    status: 0,
    output: expect.stringContaining("is een voorbeeld"),
  });
  expect(cli(["check", "--content", contentWith(...live)]).output).toContain("Alles is in orde");
});

test.each([[["bouw"]], [["build", "--uit", "x"]]])("%j gets the usage", (args) => {
  expect(cli(args)).toEqual({ status: 1, output: expect.stringContaining("Gebruik: praktijksite") });
});

test("the build removes its own old files and nothing else", () => {
  const out = join(scratch(), "dist");
  writeOutput(new Map([["assets/oud.txt", "1"]]), out);
  writeOutput(new Map([["nieuw.txt", "2"]]), out);
  expect(readdirSync(out).sort()).toEqual([".assetsignore", ".praktijksite", "nieuw.txt"]);

  const documents = join(scratch(), "documenten");
  mkdirSync(documents);
  for (const folder of [out, documents]) {
    writeFileSync(join(folder, "brief.txt"), "van mij");
    const before = readFolder(folder);
    expect(() => writeOutput(new Map(), folder)).toThrow('zoals "brief.txt"');
    expect(readFolder(folder)).toEqual(before);
  }
});

test("a write that fails halfway leaves the previous site whole, and no litter", () => {
  const parent = scratch();
  const out = join(parent, "dist");
  writeOutput(new Map([["index.html", "oud"]]), out);
  const impossible = new Map([
    ["index.html", "nieuw"],
    ["index.html/eronder", ""],
  ]);
  expect(() => writeOutput(impossible, out)).toThrow();
  expect(String(readFolder(out).get("index.html"))).toBe("oud");
  expect(readdirSync(parent)).toEqual(["dist"]);
});

test("what a system drops in the output does not stop the next build", () => {
  const out = join(scratch(), "dist");
  const site = new Map([["assets/a.txt", "1"]]);
  writeOutput(site, out);
  for (const file of ["desktop.ini", "._index.html", "assets/Thumbs.db"]) writeFileSync(join(out, file), "");
  writeOutput(site, out);
  expect([...readFolder(out).keys()].sort()).toEqual([".assetsignore", ".praktijksite", "assets/a.txt"]);
});

test("git does not see what a killed build leaves, and the next build clears it", () => {
  const folder = scratch();
  execFileSync("git", ["init", "--quiet"], { cwd: folder });
  const dieAtTheSwap = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    fs.renameSync = () => process.kill(process.pid, "SIGKILL"); syncBuiltinESMExports();`;
  const hook = `data:text/javascript,${encodeURIComponent(dieAtTheSwap)}`;
  spawnSync(process.execPath, ["--import", hook, program, "build", "--content", sample], { cwd: folder });
  expect(readdirSync(folder).join()).toMatch(/\.dist-\w{6}/);
  expect(execFileSync("git", ["status", "--porcelain"], { cwd: folder, encoding: "utf8" })).toBe("");

  mkdirSync(join(folder, ".dist-backup/eigen"), { recursive: true });
  writeOutput(new Map(), join(folder, "dist"));
  expect(readdirSync(folder).sort()).toEqual([".dist-backup", ".git", "dist"]);
});

test.skipIf(!existsSync("/dev/full"))("a full disk gets a Dutch sentence", async () => {
  expect(await writeFile("/dev/full", "x").catch(explain)).toContain("De schijf is vol");
});

test("every command of a fresh clone installs what it needs", () => {
  const { scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const name of ["start", "build", "check", "edit", "preview", "test"])
    expect(scripts[`pre${name}`]).toContain("deps");
  expect(scripts.deps).toMatch(/^npm install/);
});

test("the dev server redirects as a host does, and follows the source, and the content through every mishap", async () => {
  const content = contentWith({
    "practice.yaml": { siteUrl: "https://www.praktijk.example/site" },
    "redirects.yaml": { redirects: [{ from: "/prijzen", to: "/behandeling/spierontspanner" }] },
  });
  const checkout = scratch();
  for (const name of ["bin", "src", "package.json"])
    cpSync(join(root, name), join(checkout, name), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(checkout, "node_modules"), "junction");
  const server = spawn(process.execPath, [
    join(checkout, "bin/praktijksite.js"),
    "dev",
    "--content",
    content,
    "--port",
    "0",
  ]);
  onTestFinished(() => void server.kill());
  const [url] = /http\S+\/site\//.exec(await once(server.stdout, "data"));
  const response = await fetch(`${url}prijzen/`);
  expect(response.url).toBe(`${url}behandeling/spierontspanner`);
  expect(await response.text()).toContain("EventSource");
  expect(response.headers.has("content-security-policy")).toBe(false);

  const shows = (text) =>
    expect.poll(async () => (await fetch(`${url}behandelingen`)).text(), { timeout: 30_000 }).toContain(text);
  const file = "treatments/spierontspanner.yaml";
  change(content, { [file]: { "zones.0.price": "veel" } });
  await shows("is geen prijs");

  const mended = readFileSync(join(content, file), "utf8").replace(/(price: .?)veel/, "$1175");
  writeFileSync(join(content, file), "");
  await sleep(20);
  writeFileSync(join(content, file), mended);
  await shows("ongeveer 175");

  renameSync(content, `${content}-weg`);
  await shows("is geen map met inhoud");
  renameSync(`${content}-weg`, content);
  await shows("ongeveer 175");
  change(content, { [file]: { "zones.0.price": "185" } });
  await shows("ongeveer 185");

  change(checkout, { "src/generator/Head.tsx": (code) => code.replace("telephone=no", "telephone=gewijzigd") });
  await shows("telephone=gewijzigd");
});
