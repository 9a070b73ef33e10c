import { appendFileSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { writeOutput } from "../../src/generator/output.ts";
import { readFolder } from "../../src/serve/preview.ts";
import { readLogin } from "../../src/upload/lftp.ts";
import { upload } from "../../src/upload/upload.ts";
import { change, scratch } from "../support/content.ts";
import { hasSftp, newHostKey, startSftp } from "../support/sftp.ts";

const server = hasSftp() ? await startSftp() : undefined;
afterAll(() => server?.stop());

/** A new folder on the server, with these files, and the login that leads to it. */
function remote(files = {}) {
  const folder = mkdtempSync(join(server.home, "mijn www-"));
  put(folder, files);
  return { folder, login: { ...server.login, url: `${server.login.url}/${basename(folder)}` } };
}

const put = (folder, files) =>
  change(folder, Object.fromEntries(Object.entries(files).map(([file, text]) => [file, () => text])));

function built(files) {
  const out = join(scratch(), 'Praktijk "#1"', "dist");
  writeOutput(new Map(Object.entries({ "index.html": "start", ".htaccess": "regels", ...files })), out);
  return out;
}

const site = (files) => built({ "sitemap.xml": "", ...files });
const editor = () => built({ "index.html": "editor", "assets/editor.js": "" });
const [first, second] = [
  {
    "assets/oud.woff2": "1",
    "behandeling/filler.html": "1",
    "behandeling/prp.html": "1",
    "artikel/slaap.html": "1",
    "versie.json": "1",
  },
  { "assets/nieuw.woff2": "2", "behandeling/filler.html": "2", "versie.json": "2" },
];

describe.skipIf(!server)("over SFTP", () => {
  test("the server gets every subfolder, and loses what the next build no longer has", () => {
    const { folder, login } = remote();
    for (const out of [site(first), site(second)]) {
      upload(out, login);
      expect(readFolder(folder)).toEqual(readFolder(out));
    }
    expect(existsSync(join(folder, "artikel"))).toBe(false);
  });

  test("her own files on the server stay, and litter does not go there", () => {
    const own = { "folder.pdf": "van mij", "artikel/bijlage.pdf": "van mij" };
    const { folder, login } = remote(own);
    upload(site(first), login);
    const out = site(second);
    writeFileSync(join(out, "desktop.ini"), "");
    upload(out, login);
    const expected = site(second);
    put(expected, own);
    expect(readFolder(folder)).toEqual(readFolder(expected));
  });

  test("an interrupted upload does not claim the new version, and the next one clears up after it", () => {
    const { folder, login } = remote();
    upload(site(first), login);
    const broken = site({ ...second, "zorg.html": "2" });
    rmSync(join(broken, "zorg.html"));
    expect(() => upload(broken, login)).toThrow("is niet gelukt");
    expect(["assets/nieuw.woff2", "versie.json"].map((file) => String(readFolder(folder).get(file)))).toEqual([
      "2",
      "1",
    ]);
    upload(site({}), login);
    expect(readFolder(folder)).toEqual(readFolder(site({})));
  });

  test("it follows the script of 1.0.0, which listed pages that it never sent", () => {
    const { folder, login } = remote({
      "index.html": "oud",
      ".praktijksite": "artikel/slaap.html\nbehandeling/filler.html\nindex.html\nsitemap.xml",
    });
    upload(site(second), login);
    expect(readFolder(folder)).toEqual(readFolder(site(second)));
  });

  test("a damaged list on the server removes nothing else", () => {
    const [{ folder, login }, neighbour] = [
      remote({ "eigen/brief.txt": "van mij" }),
      remote({ "brief.txt": "van mij" }),
    ];
    upload(site(first), login);
    const outside = `${basename(neighbour.folder)}/brief.txt`;
    appendFileSync(
      join(folder, ".praktijksite"),
      ["", `../${outside}`, `/${outside}`, "*", "eigen/*", "eigen", ".", "-r"].join("\n"),
    );
    upload(site(second), login);
    expect([readdirSync(neighbour.folder), readdirSync(join(folder, "eigen"))]).toEqual([["brief.txt"], ["brief.txt"]]);
  });

  test.each([
    ["the editor does not replace the site", site, editor, "staat de site"],
    ["the site does not replace the editor", editor, site, "staat de editor"],
  ])("%s, however the address is spelled", (_, present, next, message) => {
    const { folder, login } = remote();
    upload(present(), login);
    expect(() => upload(next(), { ...login, url: `${login.url}/` })).toThrow(message);
    expect(readFolder(folder)).toEqual(readFolder(present()));
  });

  test.each([
    ["another site", { "index.php": "oud" }, () => ({}), "al een andere site"],
    ["a wrong password", {}, () => ({ password: "fout" }), "is niet gelukt"],
    ["another host key", {}, () => ({ hostKey: newHostKey(server.port).line }), /is niet gelukt.*host key/is],
    ["a folder that is not there", {}, ({ url }) => ({ url: `${url}-weg` }), "is niet gelukt"],
  ])("with %s nothing changes", (_, files, changed, message) => {
    const { login } = remote(files);
    const before = readFolder(server.home);
    expect(() => upload(site(first), { ...login, ...changed(login) })).toThrow(message);
    expect(readFolder(server.home)).toEqual(before);
  });
});

test.each([
  [{ UPLOAD_URL: "" }, "is UPLOAD_URL nodig"],
  [{ UPLOAD_URL: "www.praktijk.test" }, "sftp:// of ftp://"],
  [{ UPLOAD_URL: "ftp://arts:geheim@server.test/www" }, /^(?!.*geheim).*zonder wachtwoord/],
  [{ UPLOAD_URL: "sftp://server.test/www" }, "is UPLOAD_HOST_KEY nodig"],
  [{ UPLOAD_PASSWORD: "" }, "is UPLOAD_PASSWORD nodig"],
])("the settings %j are refused", (settings, message) => {
  const valid = { UPLOAD_URL: "ftp://server.test/www", UPLOAD_USER: "arts", UPLOAD_PASSWORD: "geheim" };
  expect(() => readLogin({ ...valid, ...settings })).toThrow(message);
});
