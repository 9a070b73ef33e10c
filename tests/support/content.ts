import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseDocument } from "yaml";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** The shipped content, on which the tests assert the specification. */
export const sample = join(root, "content");
/** The sample as format 1 stored it. It never changes. */
export const formatOne = join(root, "tests/fixtures/content");

/** A new empty folder, removed when the process ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "praktijksite-"));
  scratchFolders.push(folder);
  return folder;
}

const scratchFolders = [];
export function removeScratch() {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
process.on("exit", removeScratch);

/** Applies `{ file: { "doctor.name": value } }`, or `{ file: (text) => newText }`, to a content folder. A missing file is made. */
export function change(folder, changes) {
  for (const [file, edit] of Object.entries(changes)) {
    const path = join(folder, file);
    const text = existsSync(path) ? readFileSync(path, "utf8") : "";
    mkdirSync(dirname(path), { recursive: true });
    const document = parseDocument(text, { schema: "failsafe" });
    for (const [key, value] of Object.entries(edit)) document.setIn(key.split("."), value);
    writeFileSync(path, typeof edit === "function" ? edit(text) : String(document));
  }
}

/** A copy of the sample, with each set of changes applied in turn. */
export const contentWith = (...changeSets) => copyWith(sample, ...changeSets);

export function copyWith(original, ...changeSets) {
  const folder = join(scratch(), "content");
  cpSync(original, folder, { recursive: true });
  for (const changes of changeSets) change(folder, changes);
  return folder;
}

const markReviewed = Object.fromEntries(
  readdirSync(sample, { recursive: true })
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => [file, (text) => text.replace("reviewed: nee", "reviewed: ja")]),
);

/** The changes that take the sample live, with analytics on. The two numbers are computed test vectors. */
export const live = [
  markReviewed,
  {
    "practice.yaml": {
      status: "live",
      name: "Testpraktijk",
      phone: "012 34 56 78",
      email: "onthaal@testpraktijk.test",
      bookingUrl: "https://agenda.test/testpraktijk",
      address: { street: "Teststraat 12", postalCode: "9000", city: "Gent" },
      map: "51.0543, 3.7174",
      doctor: {
        name: "Dr. Tess Tester",
        title: "huisarts",
        titleCountry: "België",
        riziv: "1-99999-15-004",
        council: "Provinciale raad van Oost-Vlaanderen",
      },
      business: { number: "0123.456.749", vatNumber: "BE0123456749" },
      siteUrl: "https://www.testpraktijk.test",
      hosting: "Testhosting",
      analyticsId: "G-TEST123456",
    },
    "pages/vision.yaml": {
      trainings: [{ title: "Testopleiding", institution: "Testinstituut", year: "2015" }],
      memberships: ["Testvereniging"],
    },
    "pages/contact.yaml": {
      hours: [{ days: "Maandag tot vrijdag", hours: "9 tot 18 uur" }],
      access: "De tram stopt voor de deur.",
      parking: "U kunt in de straat parkeren.",
    },
  },
];

/** Runs the command line as a user does. */
export function cli(args, cwd = root) {
  const run = spawnSync(process.execPath, [join(root, "bin/praktijksite.js"), ...args], { cwd, encoding: "utf8" });
  return { status: run.status, output: run.stdout + run.stderr };
}

/** Builds a content folder, and gives the output folder. */
export function build(content, out = join(scratch(), "dist")) {
  const { status, output } = cli(["build", "--content", content, "--out", out]);
  if (status !== 0) throw new Error(output);
  return out;
}

export const treatmentSlugs = ["spierontspanner", "filler", "skin-booster", "prp"];
export const articleSlugs = ["gezonde-voeding", "voldoende-slaap", "voldoende-beweging"];
export const entryPaths = [
  ...treatmentSlugs.map((slug) => `/behandeling/${slug}`),
  ...articleSlugs.map((slug) => `/artikel/${slug}`),
];

export const paths = ["/", "/visie", "/consultatieplan", "/behandelingen", "/blog", "/faq", "/contact", "/privacy"];
