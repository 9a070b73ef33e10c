import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { readFolder } from "../../src/serve/preview.ts";
import { change, root, scratch } from "../support/content.ts";
import { firstReleasePractice } from "../support/first-release.ts";
import { hasSftp, startSftp } from "../support/sftp.ts";

// Under `npm test`, these would point npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const read = (folder, file) => readFileSync(join(folder, file), "utf8");
const slow = { timeout: 600_000 };

/** A repository of its own, so that the test sees uncommitted work and needs no history. */
function gitUrl() {
  const repository = scratch();
  const { files } = JSON.parse(read(root, "package.json"));
  for (const file of [...files, "package.json", "package-lock.json", ".gitignore"]) {
    cpSync(join(root, file), join(repository, file), { recursive: true });
  }
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@praktijk.test", "commit", "-m", "Release");
  return `git+${pathToFileURL(repository)}`;
}

/** Installs the package in a practice's folder, and gives its command line. */
function install(folder, source) {
  // The starter's workflow runs no install scripts either.
  const flags = ["--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"];
  run(folder, "npm", "install", "--prefix", ".", ...flags, source);
  return (...args) => run(folder, "npx", "--no", "praktijksite", ...args);
}

test('installed from a git URL in a folder named "Praktijk #1", it gives a site and an editor', slow, () => {
  const folder = join(scratch(), "Praktijk #1");
  mkdirSync(folder);
  const praktijksite = install(folder, gitUrl());
  praktijksite("init");
  expect(read(folder, "handleiding/handleiding.md")).toBe(read(root, "docs/handleiding.md"));
  expect(read(folder, "handleiding/installatie.md")).toBe(read(root, "docs/installatie.md"));
  change(join(folder, "content"), { "practice.yaml": { name: "Eigen naam", repositoryUrl: "github.com/arts/site" } });

  praktijksite("build");
  praktijksite("edit", "--out", "dist-editor");
  expect(read(folder, "dist/index.html")).toContain("Eigen naam");
  expect(read(folder, "dist/.praktijksite")).not.toMatch(/settings|\.wasm/);
  expect(JSON.parse(read(folder, "dist-editor/settings.json"))).toMatchObject({
    backend: { name: "github", repo: "arts/site" },
    folder: "content/",
  });
  const script = read(folder, `dist-editor/${/src="\.\/(.*?)"/.exec(read(folder, "dist-editor/index.html"))[1]}`);
  expect(script.includes("Inhoud van het bestand")).toBe(true);
  expect(script.includes("cdn.jsdelivr.net")).toBe(false);
});

test(
  "a practice of 1.0.0 upgrades from the tarball by that release's steps, and loses nothing",
  slow,
  async ({ skip }) => {
    const article = {
      title: "10 tips voor de winter",
      summary: "Mijn samenvatting.",
      tips: [{ title: "Water", text: "Drink **water**." }],
    };
    const folder = firstReleasePractice({
      "practice.yaml": { name: "Eigen naam" },
      "pages/blog.yaml": { "articles.3": article },
      "treatments/filler.yaml": (text) => `# Mijn nota\n${text}`,
    });
    const before = readFolder(join(folder, "content"));
    const praktijksite = install(
      folder,
      `./${run(root, "npm", "pack", "--silent", "--pack-destination", folder).trim()}`,
    );
    praktijksite("build", "--out", "dist-before");
    praktijksite("init");
    expect(praktijksite("check")).not.toMatch(/Fouten|vorige versie/);
    praktijksite("build");

    // The migration only adds lines, but for the blog, whose articles move out.
    before.delete("pages/blog.yaml");
    for (const [file, bytes] of before) expect(read(folder, `content/${file}`), file).toContain(String(bytes));
    const pages = (out) =>
      [...readFolder(join(folder, out))].flatMap(([file, html]) =>
        file.endsWith(".html") ? [file, String(html)] : [],
      );
    expect(pages("dist")).toEqual(pages("dist-before"));
    expect(read(folder, "dist/artikel/10-tips-voor-de-winter.html")).toContain("<strong>water</strong>");

    // A workflow that she changed still calls the script.
    skip(!hasSftp(), "The upload needs lftp and rclone");
    const { home, login, stop } = await startSftp();
    onTestFinished(() => void stop());
    const settings = { UPLOAD_USER: login.user, UPLOAD_PASSWORD: login.password, UPLOAD_HOST_KEY: login.hostKey };
    execFileSync("bash", [".github/opladen.sh", "dist", login.url], { cwd: folder, env: { ...env, ...settings } });
    expect(readFolder(home)).toEqual(readFolder(join(folder, "dist")));
  },
);
