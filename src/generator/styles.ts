import { basename } from "node:path";
import { transform } from "lightningcss";
import base from "../styles/base.css?raw";
import firstFrame from "../styles/first-frame.css?raw";
import print from "../styles/print.css?raw";
import shared from "../styles/shared.css?raw";
import tokens from "../styles/tokens.css?raw";

const sheetsBy = (files: Record<string, string>) =>
  Object.entries(files).map(([path, css]) => ({
    block: basename(path, ".css")
      .replace(/\B[A-Z]/g, "-$&")
      .toLowerCase(),
    css,
  }));

// Components come first, so that a page can adjust them.
const sheets = [
  ...sheetsBy(import.meta.glob("../components/*.css", { query: "?raw", import: "default", eager: true })),
  ...sheetsBy(import.meta.glob("../pages/*.css", { query: "?raw", import: "default", eager: true })),
];

const version = (major: number, minor = 0) => (major << 16) | (minor << 8);
const targets = { safari: version(15, 4), ios_saf: version(15, 4), chrome: version(111), firefox: version(121) };

/** The CSS that one page needs: `ZoneList.css` goes with pages that use the class `zone-list`. */
export function stylesFor(html: string, fontCss: string): string {
  const classes = new Set([...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, names = ""]) => names.split(" ")));
  const used = sheets.filter(({ block }) => classes.has(block)).map(({ css }) => css);
  const code = Buffer.from([fontCss, tokens, base, shared, ...used, firstFrame, print].join("\n"));
  return transform({ filename: "page.css", code, minify: true, targets }).code.toString();
}
