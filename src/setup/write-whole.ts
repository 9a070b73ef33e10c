import { chmodSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Whatever interrupts this, the file holds either all of its old contents or all of the new. */
export function writeWhole(path: string, contents: string | Uint8Array) {
  const exists = existsSync(path);
  const file = exists ? realpathSync(path) : path;
  // Hidden, so that it is never read as content. The next attempt writes over it.
  const temporary = join(dirname(file), `.${basename(file)}.tmp`);
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(temporary, contents, { flush: true });
    if (exists) chmodSync(temporary, statSync(file).mode);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}
