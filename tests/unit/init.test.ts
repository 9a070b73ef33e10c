import fs, { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { loadContent } from "../../src/content/disk/load.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { init } from "../../src/setup/init.ts";
import { outdatedStarter } from "../../src/setup/starter.ts";
import { change, cli, root, sample, scratch } from "../support/content.ts";
import { firstReleasePractice } from "../support/first-release.ts";

const initIn = (folder) => init(folder, join(folder, "content"));
const read = (folder, file) => readFileSync(join(folder, file), "utf8");
const textsIn = (folder) =>
  Object.fromEntries(
    [...readFolder(folder)].flatMap(([file, bytes]) =>
      file.startsWith(".git/") ? [] : [[file, bytes.toString("latin1")]],
    ),
  );
const outdated = (folder) => outdatedStarter(folder).map(({ file }) => file);
const [script, workflow] = [".github/opladen.sh", ".github/workflows/publiceren.yml"];

const ownArticle = {
  "pages/blog.yaml": {
    articles: [{ title: "10 tips", summary: "Van mij.", tips: [{ title: "Water", text: "Drink water." }] }],
  },
};

test("a new practice gets the sample, the starter files and both guides, with every link whole", async () => {
  const folder = scratch();
  await initIn(folder);
  expect(textsIn(join(folder, "content"))).toEqual(textsIn(sample));
  for (const file of [".git", ".gitignore", ".node-version", workflow, ".github/wrangler.jsonc"]) {
    expect(existsSync(join(folder, file)), file).toBe(true);
  }
  for (const file of ["README.md", "handleiding/handleiding.md", "handleiding/installatie.md"]) {
    for (const [, link] of read(folder, file).matchAll(/\]\((?![/#]|\w+:)([^)#]+)/g)) {
      expect(existsSync(join(folder, file, "..", link)), `${file}: ${link}`).toBe(true);
    }
  }
  expect(outdated(folder)).toEqual([]);
});

test("it migrates her content, adds no sample, and does nothing the second time", async () => {
  const folder = firstReleasePractice(ownArticle);
  rmSync(join(folder, "content/pages/faq.yaml"));
  const before = Object.keys(textsIn(join(folder, "content")));
  expect(await initIn(folder)).toContain("omgezet naar formaat 2");
  const after = textsIn(folder);
  expect(Object.keys(textsIn(join(folder, "content"))).sort()).toEqual([...before, "articles/10-tips.yaml"].sort());
  expect(after["content/articles/10-tips.yaml"]).toContain("Drink water.");
  expect(after["content/practice.yaml"]).toContain("format: 2");

  expect(await initIn(folder)).toBe("Alles is al bijgewerkt.");
  expect(textsIn(folder)).toEqual(after);
});

/** Runs `init` on a disk that fills up halfway through a file, after this many whole ones. True if it finished. */
async function initUntilFull(folder, room) {
  const write = fs.writeFileSync;
  const disk = vi.spyOn(fs, "writeFileSync").mockImplementation((path, contents) => {
    if (room-- > 0) return write(path, contents);
    write(path, contents.slice(0, 10));
    throw new Error("vol");
  });
  syncBuiltinESMExports();
  const finished = await initIn(folder).then(Boolean, (error) => expect(error.message).toBe("vol") && false);
  disk.mockRestore();
  syncBuiltinESMExports();
  return finished;
}

test.each([
  ["a first run", scratch],
  ["an upgrade", firstReleasePractice],
])("%s that is interrupted at any file can be repeated", async (_, make) => {
  const whole = make();
  const { site } = existsSync(join(whole, "content")) ? await loadContent(join(whole, "content")) : {};
  await initIn(whole);
  let room = 0;
  for (let folder = make(); !(await initUntilFull(folder, room)); folder = make(), room++) {
    // In between, her site is still the same.
    if (site)
      expect((await loadContent(join(folder, "content"))).site).toMatchObject({
        articles: site.articles,
        treatments: site.treatments,
      });
    await initIn(folder);
    expect(textsIn(folder)).toEqual(textsIn(whole));
  }
  expect(room).toBeGreaterThan(12);
});

test.each([
  ["a newer format", { "practice.yaml": { format: "3" } }, "nieuwere versie"],
  ["a file that is not UTF-8", { "pages/blog.yaml": (text) => Buffer.from(`${text}# café\n`, "latin1") }, "UTF-8"],
  ["a file that is not YAML", { "treatments/filler.yaml": (text) => `${text}x: [\n` }, "treatments/filler.yaml"],
  ["an article that would be overwritten", { "articles/gezonde-voeding.yaml": { title: "Eigen" } }, "staat ook in"],
])("with %s it writes nothing", async (_, changes, message) => {
  const folder = firstReleasePractice(changes);
  const before = textsIn(folder);
  await expect(initIn(folder)).rejects.toThrow(message);
  expect(textsIn(folder)).toEqual(before);
});

test("check and build name the upload script of 1.0.0, and what it does to the site", () => {
  const folder = firstReleasePractice();
  for (const command of ["check", "build"]) {
    expect(cli([command], folder)).toEqual({
      status: 0,
      output: expect.stringMatching(/opladen\.sh\n.*artikels niet op.*init/),
    });
  }
});

test("it refreshes the starter files that she has not changed, also after git gave them other line endings", async () => {
  const folder = firstReleasePractice();
  writeFileSync(join(folder, workflow), read(folder, workflow).replaceAll("\n", "\r\n"));
  expect(outdated(folder).sort()).toEqual([script, workflow, "README.md"]);
  await initIn(folder);
  expect(read(folder, script)).toBe(read(root, "starter/dot-github/opladen.sh"));
  expect(read(folder, workflow)).toContain("wrangler");
  expect(outdated(folder)).toEqual([]);
});

test("a file that she changed stays, and is named for as long as ours is newer", async () => {
  const folder = firstReleasePractice();
  for (const file of [script, ".gitignore"]) appendFileSync(join(folder, file), "# van mij\n");
  expect(await initIn(folder)).toMatch(/opladen\.sh\n.*artikels niet op.*Omdat u het wijzigde/);
  for (const file of [script, ".gitignore"]) expect(read(folder, file)).toContain("# van mij");
  expect(outdated(folder)).toEqual([script]);

  rmSync(join(folder, script));
  await initIn(folder);
  appendFileSync(join(folder, script), "# van mij\n");
  expect(outdated(folder)).toEqual([]);
});

test("a later release replaces or removes what the record shows to be ours", async () => {
  const folder = scratch();
  await initIn(folder);
  // Any contents with a known fingerprint stand for an earlier release.
  const [earlier] = /^\w+(?= \.node-version)/m.exec(read(folder, ".praktijksite-starter"));
  for (const file of ["README.md", "handleiding/images/weg.png", "eigen.txt"]) {
    change(folder, { [file]: () => read(folder, ".node-version") });
    appendFileSync(join(folder, ".praktijksite-starter"), `${earlier} ${file}\n`);
  }
  expect(outdated(folder)).toEqual(["README.md"]);
  await initIn(folder);
  expect(read(folder, "README.md")).toBe(read(root, "starter/README.md"));
  expect(["handleiding/images/weg.png", "eigen.txt"].map((file) => existsSync(join(folder, file)))).toEqual([
    false,
    true,
  ]);
});

test("her own README and photos in a new folder stay, without a word", async () => {
  const folder = scratch();
  mkdirSync(join(folder, "content/images"), { recursive: true });
  for (const file of ["README.md", "content/images/ik.jpg"]) writeFileSync(join(folder, file), "van mij");
  expect(outdated(folder)).toEqual([]);
  await initIn(folder);
  expect(textsIn(folder)).toMatchObject({
    "README.md": "van mij",
    "content/images/ik.jpg": "van mij",
    "content/practice.yaml": expect.any(String),
  });
  expect(outdated(folder)).toEqual([]);
});
