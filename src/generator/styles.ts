import { transform } from "lightningcss";

const version = (major: number, minor = 0) => (major << 16) | (minor << 8);
const targets = { safari: version(15, 4), ios_saf: version(15, 4), chrome: version(111), firefox: version(121) };

/** Small, and without the nesting that older browsers cannot read. */
export const minifyCss = (css: string) =>
  transform({ filename: "page.css", code: Buffer.from(css), minify: true, targets }).code.toString();
