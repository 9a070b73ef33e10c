import { collectionOf, schemaFor, slugOf } from "../../../content/files.ts";
import { formatOf } from "../../../content/migration.ts";
import { type Edit, editOf, newFileFor } from "../forms/edit.ts";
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
  const forms = changes.filter(({ path, data }) => typeof data === "string" && schemaOf(path));
  const photos = changes.filter((change) => !forms.includes(change));
  return save(() => forms.map((change) => editFor(change, entries)), photos, options);
}

const schemaOf = (path: string) => collectionOf(fileAt(path))?.schema ?? schemaFor(fileAt(path));

function editFor(change: Change, entries: Entry[]): Edit {
  const { sources } = stored();
  const [schema, collection] = [schemaOf(change.path), collectionOf(fileAt(change.path))];
  const entry = entries.find(({ locales }) => locales._default.path === change.path);
  if (!schema || !entry) throw new Error(`Sveltia saves ${change.path} without an entry`);

  const form: Form = JSON.parse(String(change.data));
  const isNew = collection && change.action === "create";
  // In format 1 the others have no order yet, so Sveltia's "last" would be first.
  if (isNew && formatOf(sources) === 1) form.order = "";
  const file = isNew ? newFileFor(collection, form, sources) : fileAt(change.path);
  const edit = editOf(file, form, schema, sources);

  // Sveltia keeps what it believes it saved, in its cache and for the next form.
  const [path, slug = entry.slug] = [settings.folder + file, slugOf(file)];
  Object.assign(change, { path, data: edit.text });
  Object.assign(entry, { id: path }, isNew && { slug, subPath: slug });
  entry.locales._default = { slug: entry.slug, path, content: flattened(formOf(edit.text, schema)) };
  return edit;
}
