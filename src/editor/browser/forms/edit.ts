import type { z } from "zod";
import { fieldOf } from "../../../content/fields.ts";
import { type Collection, entryFile } from "../../../content/files.ts";
import type { Path } from "../../../content/problems.ts";
import type { Sources } from "../../../content/read-files.ts";
import { slugFrom } from "../../../content/text/anchors.ts";
import { cleanSource } from "../../../content/yaml.ts";
import { merge } from "./merge.ts";
import { type Form, normalised, same, valuesOf } from "./values.ts";
import { withValues } from "./write.ts";

/** A file's new text, and the fields in which that overwrites what was saved elsewhere since the form opened. */
export type Edit = { file: string; text: string; clashes: Path[] };

const alike = (a = "", b = "") => cleanSource(a).trim() === cleanSource(b).trim();

export function editOf(file: string, form: Form, schema: z.ZodType, sources: Sources): Edit {
  const [root, current = ""] = [fieldOf(schema), sources.get(file)];
  const whole = (text: string) => {
    if (alike(text, current)) return { file, text: current, clashes: [] };
    return { file, text, clashes: !current || alike(form._opened, current) ? [] : [[]] };
  };
  if (form._repair) return whole(`${form._repair.trim()}\n`);

  const hers = normalised(root, form);
  const [opened, stored] = [valuesOf(form._opened ?? "", schema), valuesOf(current, schema)];
  if (!opened || !stored || !current) return whole(withValues(form._opened ?? "", hers, schema));
  const { values, clashes } = merge(root, { opened, hers, stored });
  return { file, text: withValues(current, values, schema), clashes };
}

/** A new entry is named after its title. After a save whose reply was lost, that file is hers already. */
export function newFileFor(collection: Collection, form: Form, sources: Sources): string {
  const slug = slugFrom(String(form.title ?? "").slice(0, 80)) ?? "zonder-titel";
  const unordered = (values?: object) => normalised(fieldOf(collection.schema), { ...values, order: "" });
  for (let count = 1; ; count++) {
    const file = entryFile(collection, count === 1 ? slug : `${slug}-${count}`);
    const text = sources.get(file);
    if (text === undefined || same(unordered(valuesOf(text, collection.schema)), unordered(form))) return file;
  }
}
