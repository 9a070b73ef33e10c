import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeOutput } from "../../src/generator/output.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { build, change, cli, contentWith, live, root, sample, scratch } from "../support/content.ts";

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

test("the dev server follows the content, through a mistake and its repair", async () => {
  const content = contentWith();
  const server = spawn(process.execPath, [
    join(root, "bin/praktijksite.js"),
    "dev",
    "--content",
    content,
    "--port",
    "0",
  ]);
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, "data"));
  const page = async () => (await fetch(`${url}behandelingen`)).text();
  expect(await page()).toContain("EventSource");
  for (const [price, shown] of [
    ["veel", "is geen prijs"],
    ["175", "ongeveer 175"],
  ]) {
    change(content, { "treatments/spierontspanner.yaml": { "zones.0.price": price } });
    await expect.poll(page, { timeout: 30_000 }).toContain(shown);
  }
});
