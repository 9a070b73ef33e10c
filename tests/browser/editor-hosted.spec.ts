import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { host, listen } from "../../src/serve/host.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { build, change, cli, contentWith, scratch } from "../support/content.ts";
import {
  answer,
  test as base,
  button,
  expect,
  fill,
  openForm,
  read,
  refusedSave,
  save,
  saveButton,
  setPrice,
  statusBar,
  textbox,
} from "../support/editor.ts";
import {
  addArticle,
  addPortraitInFolder,
  addTreatment,
  leaveUnsavedPrice,
  renamePortrait,
  restoreAndSave,
} from "../support/editor-journeys.ts";
import { giteaPath, startGitea } from "../support/gitea.ts";

/** A host on loopback, whose files can be replaced. */
async function withHost(use) {
  let respond = host(new Map());
  const { server, origin } = await listen((request, response) => respond(request, response), 0);
  await use({
    origin,
    publish: (folder) => (respond = host(folder ? readFolder(folder) : new Map(), { compress: false })),
  });
  server.close();
}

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
  site: ({}, use) => withHost(use),
  /** Builds the online editor of the content that `contentFor(origin)` gives, and opens it. */
  openHosted: ({ page }, use) =>
    withHost(({ origin, publish }) =>
      use((contentFor) => {
        const out = join(scratch(), "dist-editor");
        expect(cli(["edit", "--content", contentFor(origin), "--out", out]).status).toBe(0);
        publish(out);
        return page.goto(origin);
      }),
    ),
  /** The sample in Gitea, with the editor signed in to it. `content` is a clone: another device. */
  practice: async ({ page, gitea, site, openHosted, outside }, use) => {
    const content = contentWith({ "practice.yaml": { repositoryUrl: gitea.url, siteUrl: site.origin } });
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=Arts", "-c", "user.email=arts@praktijk.test", ...args], {
        cwd: dirname(content),
        encoding: "utf8",
        stdio: "pipe",
      });
    const pull = () => git("pull", "--ff-only", gitea.remote, "main");
    function push(changes) {
      change(content, changes);
      git("add", ".");
      git("commit", "-m", "Elders");
      git("push", gitea.remote, "main");
    }
    git("init", "--initial-branch=main");
    push({});
    await page.clock.install();
    await openHosted(() => content);
    await signIn(page, gitea.token);
    await use({ content, git, pull, push });
    expect(outside).toEqual([]);
  },
});
test.slow();

async function signIn(page, token) {
  await page.getByRole("button", { name: "Inloggen met een toegangstoken" }).click();
  await textbox(page, "Persoonlijk toegangstoken").fill(token);
  await page.getByRole("button", { name: "Inloggen", exact: true }).click();
}

const filler = "treatments/filler.yaml";

test("new entries, a price and a photo become commits, and none undoes another device's", async ({
  page,
  practice,
}) => {
  const { content, git, pull, push } = practice;
  await addTreatment(page);
  await addArticle(page);

  await leaveUnsavedPrice(page);
  pull();
  push({ [filler]: (text) => text.replace('price: ""', "price: 300") });
  await restoreAndSave(page);
  pull();
  expect(read(content, filler)).toMatch(/Lippen\n +price: 300\n.*plooi\n +price: 222/s);
  expect(git("show", "--numstat", "--format=%s")).toBe(`Wijzig content/${filler}\n\n1\t1\tcontent/${filler}\n`);

  await addPortraitInFolder(page);
  await renamePortrait(page);
  await fill(page, { name: "De Linde" });
  await save(page);

  pull();
  const built = build(content);
  expect(read(built, "behandeling/peeling.html")).toMatch(/vanaf\s120\seuro/);
  expect(read(built, "artikel/zon-op-uw-huid.html")).toContain("<strong>elke dag</strong>");
  expect(read(built, "visie.html")).toMatch(/De Linde.*<img[^>]+\.webp/s);
});

test("a save that fails says what to do and keeps her edits, and a lost reply gets the truth", async ({
  page,
  gitea,
  practice,
}) => {
  const { content, git, pull } = practice;
  const api = `${gitea.origin}/api/**`;
  const cors = { "Access-Control-Allow-Origin": "*" };
  const isCommit = (route) => route.request().url().endsWith("/contents");
  async function whileServer(handler, steps) {
    await page.route(api, handler);
    await steps();
    await page.unrouteAll({ behavior: "ignoreErrors" });
  }
  const refusedWith = (message) => async () => expect(await refusedSave(page)).toMatch(message);
  await openForm(page, "Behandelingen", "Filler");
  await setPrice(page, 0, "111");

  await whileServer(
    (route) => route.abort("internetdisconnected"),
    refusedWith(/geen verbinding.*Kijk uw internet na/),
  );
  await whileServer(
    (route) =>
      isCommit(route) ? route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>", headers: cors }) : route.continue(),
    refusedWith(/heeft een storing\. Wacht enkele minuten/),
  );
  await whileServer(() => page.clock.fastForward(25_000), refusedWith(/antwoordt niet\. Wacht enkele minuten/));
  await expect(textbox(page, "Richtprijs")).toHaveValue("111");

  // Gitea itself refuses a token that it does not know.
  await whileServer(
    (route) => {
      const headers = route.request().headers();
      return route.continue({
        headers: { ...headers, authorization: headers.authorization.replace(gitea.token, "0") },
      });
    },
    async () => {
      await refusedWith(/Uw token is verlopen.*herlaad deze pagina.*Herstellen/)();
      page.once("dialog", (leave) => leave.accept());
      await page.reload();
      await signIn(page, gitea.nextToken);
      await button(page.getByRole("alertdialog"), "Herstellen").click();
    },
  );

  const losingReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await whileServer(
    (route) => (isCommit(route) ? losingReply(route) : route.continue()),
    () => save(page),
  );
  pull();
  expect(read(content, filler)).toContain("price: 111");

  // The connection stays down after the commit, so the editor cannot know.
  await openForm(page, "Behandelingen", "Filler");
  await setPrice(page, 0, "112");
  let down = false;
  await whileServer(
    (route) => {
      if (down) return route.abort();
      down = isCommit(route);
      return down ? losingReply(route) : route.continue();
    },
    async () => {
      await saveButton(page).click();
      expect(await answer(page, "Misschien niet opgeslagen")).toContain("Nog eens opslaan kan geen kwaad");
    },
  );
  await save(page);
  pull();
  expect(read(content, filler)).toContain("price: 112");
  expect(git("rev-list", "--count", "HEAD")).toBe("3\n");

  await button(statusBar(page), "Ongedaan maken").click();
  await button(page, "Terugdraaien").first().click();
  await answer(page, "Teruggedraaid");
  pull();
  expect(read(content, filler)).toContain("price: 111");
});

test("she sees that a save is being published, that it is online, or that it is not", async ({
  page,
  site,
  practice,
}) => {
  const { content, pull, push } = practice;
  const status = statusBar(page).getByRole("status");
  async function statusAfter(time, text) {
    await page.clock.fastForward(time);
    await expect(async () => {
      await page.clock.fastForward(10_000);
      await expect(status).toContainText(text, { timeout: 2000 });
    }).toPass({ timeout: 40_000 });
  }
  async function savePrice(price) {
    await openForm(page, "Behandelingen", "Filler");
    await setPrice(page, 0, price);
    await save(page);
    await expect(status).toContainText("wordt gepubliceerd");
  }

  // No readable answer is never "not online".
  await savePrice("111");
  await statusAfter("10:00", "kon niet nagaan");
  pull();
  site.publish(build(content));
  await statusAfter(0, "Uw wijziging staat op de site");

  await savePrice("112");
  await page.reload();
  await expect(status).toContainText("wordt gepubliceerd");
  await statusAfter("05:00", "wordt gepubliceerd");
  await statusAfter("05:00", /nog niet op de site.*Actions/);

  // A later save from another device holds hers too.
  pull();
  push({ "pages/home.yaml": { headline: "Een latere kop" } });
  site.publish(build(content));
  await statusAfter(0, "Uw wijziging staat op de site");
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
      "content-security-policy": expect.stringContaining("frame-ancestors 'self'"),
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
