import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { host, listen } from "../../src/serve/host.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { build, cli, contentWith, scratch } from "../support/content.ts";
import {
  test as base,
  choosePortrait,
  expect,
  openFile,
  phonePhoto,
  refusedSave,
  save,
  setFirstPrice,
  textbox,
} from "../support/editor.ts";
import { giteaPath, startGitea } from "../support/gitea.ts";

const test = base.extend({
  gitea: [
    async ({}, use, testInfo) => {
      const program = giteaPath();
      testInfo.skip(!program, "Gitea is not in GITEA_PATH or on the PATH, and micromamba could not install it.");
      const gitea = await startGitea(program);
      await use(gitea);
      await gitea.stop();
    },
    { timeout: 300_000 },
  ],
  /** Builds the online editor of the content that `contentFor(origin)` gives, and opens it. */
  openHosted: async ({ page }, use) => {
    let answer = host(new Map());
    const { server, origin } = await listen((request, response) => answer(request, response), 0);
    await use((contentFor) => {
      const out = join(scratch(), "dist-editor");
      expect(cli(["edit", "--content", contentFor(origin), "--out", out]).status).toBe(0);
      answer = host(readFolder(out), { compress: false });
      return page.goto(origin);
    });
    server.close();
  },
});
test.slow();

const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=Arts", "-c", "user.email=arts@praktijk.test", ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  });

async function signIn(page, token) {
  await page.getByRole("button", { name: "Inloggen met een toegangstoken" }).click();
  await textbox(page, "Persoonlijk toegangstoken").fill(token);
  await page.getByRole("button", { name: "Inloggen", exact: true }).click();
}

test("a save becomes a commit in Gitea, and a clone builds with it", async ({ page, gitea, openHosted, outside }) => {
  const content = contentWith({ "practice.yaml": { repositoryUrl: gitea.url } });
  const folder = dirname(content);
  git(folder, "init", "--initial-branch=main");
  git(folder, "add", ".");
  git(folder, "commit", "-m", "Start");
  git(folder, "push", gitea.remote, "main");

  await openHosted(() => content);
  await signIn(page, gitea.token);
  await setFirstPrice(page, "Filler", "veel");
  expect(await refusedSave(page)).toContain('"veel" is geen');
  await textbox(page, "Richtprijs").fill("62,50");
  await save(page);

  // A second visit reads the files from the browser's cache, and must still know the whole site.
  await page.reload();
  await openFile(page, "Praktijk", "Praktijkgegevens");
  await page.getByRole("radio", { name: "Live" }).click();
  expect(await refusedSave(page)).toContain("PRP, Nagelezen door de arts");
  await page.getByRole("radio", { name: "Voorbeeld" }).click();
  await choosePortrait(page, await phonePhoto());
  await save(page);

  const clone = scratch();
  git(clone, "clone", gitea.remote, ".");
  expect(git(clone, "log", "--format=%s").trim().split("\n")).toEqual([
    "Wijzig content/images/portret-zoe-1.webp +1",
    "Wijzig content/treatments/filler.yaml",
    "Start",
  ]);
  const site = build(join(clone, "content"));
  expect(readFileSync(join(site, "behandelingen.html"), "utf8")).toMatch(/62,50\seuro/);
  expect(readFileSync(join(site, "visie.html"), "utf8")).toMatch(/<img[^>]+\.webp/);
  expect(outside).toEqual([]);
});

for (const [repositoryUrl, api] of [
  ["https://github.com/arts/praktijk", "https://api.github.com"],
  ["https://gitlab.com/arts/praktijk", "https://gitlab.com"],
]) {
  test(`for ${repositoryUrl} the editor reaches only ${api}`, async ({ page, context, openHosted, faults }) => {
    const reached = new Set();
    await context.route(/^https:/, (route) => {
      reached.add(new URL(route.request().url()).origin);
      return route.fulfill({ status: 401, json: {}, headers: { "Access-Control-Allow-Origin": "*" } });
    });
    const response = await openHosted(() => contentWith({ "practice.yaml": { repositoryUrl } }));
    expect(response.headers()).toMatchObject({
      "x-robots-tag": "noindex",
      "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
    });
    await signIn(page, "verkeerd");
    await expect(page.getByText("Het opgegeven token is ongeldig")).toBeVisible();
    expect([...reached]).toEqual([api]);
    // Sveltia asks the service's status page, and the policy refuses.
    await page.close();
    expect(faults.splice(0).filter((fault) => !/githubstatus|hostedstatus/.test(fault))).toEqual([]);
  });
}

test("the editor does not start on the site's own address", async ({ page, openHosted }) => {
  const repositoryUrl = "https://github.com/arts/praktijk";
  await openHosted((siteUrl) => contentWith({ "practice.yaml": { repositoryUrl, siteUrl } }));
  await expect(page.locator("body")).toHaveText(/^De editor mag niet op het adres van uw site staan/);
});
