import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { change, root, scratch } from "../support/content.ts";

// Under `npm test`, these would point npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const sources = {
  "a tarball": (folder) => `./${run(root, "npm", "pack", "--silent", "--pack-destination", folder).trim()}`,
  // A repository of its own, so that the test sees uncommitted work and needs no history.
  "a git URL"() {
    const repository = scratch();
    const { files } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    for (const file of [...files, "package.json", "package-lock.json", ".gitignore"]) {
      cpSync(join(root, file), join(repository, file), { recursive: true });
    }
    run(repository, "git", "init");
    run(repository, "git", "add", ".");
    run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@praktijk.test", "commit", "-m", "Release");
    return `git+${pathToFileURL(repository)}`;
  },
};

test.each(Object.keys(sources))("installed from %s, it gives a site and an editor", { timeout: 600_000 }, (source) => {
  const folder = scratch();
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const praktijksite = (...args) => run(folder, "npx", "--no", "praktijksite", ...args);
  run(folder, "npm", "init", "-y");
  // The starter's workflow runs no install scripts either.
  const flags = ["--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"];
  run(folder, "npm", "install", ...flags, sources[source](folder));

  praktijksite("init");
  for (const file of [".git", ".gitignore", ".node-version", ".github/workflows/publiceren.yml"]) {
    expect(existsSync(join(folder, file)), file).toBe(true);
  }
  expect(read(/\]\((.*handleiding\.md)\)/.exec(read("README.md"))[1])).toContain("# Handleiding");

  change(join(folder, "content"), { "practice.yaml": { name: "Eigen naam", repositoryUrl: "github.com/arts/site" } });
  writeFileSync(join(folder, ".node-version"), "24\n");
  rmSync(join(folder, "handleiding"), { recursive: true });
  renameSync(join(folder, "content/treatments/prp.yaml"), join(folder, "prp.yaml"));
  expect(praktijksite("init")).toMatch(/niet gewijzigd: .*content\/practice\.yaml/);
  expect(existsSync(join(folder, "handleiding/handleiding.md"))).toBe(true);
  expect(existsSync(join(folder, "content/treatments/prp.yaml"))).toBe(false);
  renameSync(join(folder, "prp.yaml"), join(folder, "content/treatments/prp.yaml"));
  expect(read(".node-version")).toBe("24\n");

  praktijksite("build");
  praktijksite("edit", "--out", "dist-editor");
  expect(read("dist/index.html")).toContain("Eigen naam");
  expect(read("dist/.praktijksite")).not.toMatch(/settings|\.wasm/);
  expect(JSON.parse(read("dist-editor/settings.json"))).toMatchObject({
    backend: { name: "github", repo: "arts/site" },
    folder: "content/",
  });
  const script = /src="\.\/(.*?)"/.exec(read("dist-editor/index.html"))[1];
  expect(read(`dist-editor/${script}`).includes("Inhoud van het bestand")).toBe(true);
  expect(read(`dist-editor/${script}`).includes("cdn.jsdelivr.net")).toBe(false);
});
