import { apachePath } from "./apache.ts";
import { debianProgram } from "./chromium.ts";

/** Before the tests start, so that no test spends its time on an installation. */
export default function installPrograms() {
  debianProgram("pdftotext", "poppler-utils");
  apachePath();
}
