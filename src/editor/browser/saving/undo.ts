import { schemaFor } from "../../../content/files.ts";
import { editOf } from "../forms/edit.ts";
import { formOf } from "../forms/values.ts";
import { refresh, stored } from "../repository.ts";
import type { Save } from "./history.ts";
import { save } from "./save.tsx";

/** Saves the old values as a change like any other: it is checked, and what was saved since stays. */
export async function undo({ files }: Save) {
  const edits = () =>
    files.flatMap(({ file, before, after }) => {
      const [schema, { sources }] = [schemaFor(file), stored()];
      if (!schema || sources.get(file) === after) return { file, text: before, clashes: [] };
      return editOf(file, { ...formOf(before, schema), _opened: after }, schema, sources);
    });
  // When it fails, `save` has told her why.
  const saved = await save(edits, [], { commitType: "update" }).catch(() => undefined);
  // This brings the old values into Sveltia's forms.
  await refresh().catch(() => {});
  return !!saved;
}
