import { execFileSync } from "node:child_process";
import { expect, test } from "./browser.ts";
import { debianProgram } from "./chromium.ts";

/** Prints the page to a PDF, and gives what one of poppler's programs makes of it. */
export async function printThrough(page, program, args) {
  const path = debianProgram(program, "poppler-utils");
  test.skip(!path, `Needs ${program}, from poppler`);
  return execFileSync(path, args, { input: await page.pdf({ preferCSSPageSize: true }), maxBuffer: 20e6 });
}

/** The text of each printed sheet. */
export async function print(page) {
  return String(await printThrough(page, "pdftotext", ["-raw", "-", "-"]))
    .split("\f")
    .slice(0, -1)
    .map((sheet) => sheet.replace(/\s+/g, " "));
}

/** As on a phone, `afterprint` comes at once, before the paper is laid out. */
export async function pressPrint(page) {
  await page.evaluate(() => {
    window.print = () => {
      window.printed = true;
      for (const type of ["beforeprint", "afterprint"]) dispatchEvent(new Event(type));
    };
  });
  await page.getByRole("button", { name: "Afdrukken" }).click();
  expect(await page.evaluate(() => window.printed)).toBe(true);
}
