import { collectionOf, slugOf } from "../../../content/files.ts";
import { formatOf } from "../../../content/migration/format.ts";
import { type Edit, editOf, newFileFor } from "../forms/edit.ts";
import { formSchema } from "../forms/places.ts";
import { type Form, flattened, formOf } from "../forms/values.ts";
import { type Change, type Commit, fileAt, stored } from "../repository.ts";
import { settings } from "../settings.ts";
import { save } from "./save.tsx";

/** An entry as Sveltia will store it once the commit is made. */
type Entry = {
  id: string;
  slug: string;
  subPath: string;
  locales: { _default: { slug: string; path: string; content: object } };
};

/** Takes every write of Sveltia's. A form arrives as JSON, and leaves as the text of its file. */
export function commit(changes: Change[], entries: Entry[], options: object): Promise<Commit> {
  const forms = changes.filter(({ path, data }) => typeof data === "string" && formSchema(fileAt(path)));
  const photos = changes.filter((change) => !forms.includes(change));
  return save(() => forms.map((change) => editFor(change, entries)), photos, options);
}

function editFor(change: Change, entries: Entry[]): Edit {
  const { sources } = stored();
  const [schema, collection] = [formSchema(fileAt(change.path)), collectionOf(fileAt(change.path))];
  const entry = entries.find(({ locales }) => locales._default.path === change.path);
  if (!schema || !entry) throw new Error(`Sveltia saves ${change.path} without an entry`);

  const form: Form = JSON.parse(String(change.data));
  const isNew = collection && change.action === "create";
  const file = isNew ? newFileFor(collection, form, sources) : fileAt(change.path);
  // Sveltia's "last" is wrong for an entry that arrived on an earlier try, and in format 1, where none has an order.
  if (isNew && (sources.has(file) || formatOf(sources) === 1)) form.order = "";
  const edit = editOf(file, form, schema, sources);

  // Sveltia keeps what it believes it saved, in its cache and for the next form.
  const [path, slug = entry.slug] = [settings.folder + file, slugOf(file)];
  Object.assign(change, { path, data: edit.text });
  Object.assign(entry, { id: path }, isNew && { slug, subPath: slug });
  entry.locales._default = { slug: entry.slug, path, content: flattened(formOf(edit.text, schema)) };
  return edit;
}
