import { fieldOf } from "../../../content/fields.ts";
import { collectionOf, collections, fixedFiles, schemaFor, slugOf } from "../../../content/files.ts";
import { parseFile } from "../../../content/parse-file.ts";
import type { Sources } from "../../../content/read-files.ts";

/** Where the owner finds each file: the editor's sections, in the order of its menu. */

const { practice, closures, redirects, ...pages } = fixedFiles;

export const sections = [
  { name: "praktijk", label: "Praktijk", icon: "home_health", files: [practice, closures, redirects] },
  { name: "behandelingen", label: "Behandelingen", icon: "euro", collection: collections.treatments },
  { name: "artikels", label: "Artikels", icon: "newspaper", collection: collections.articles },
  { name: "paginas", label: "Pagina’s", icon: "article", files: Object.values(pages) },
  { name: "extra", label: "Extra pagina’s", icon: "note_add", collection: collections.extraPages },
];

export const formName = (file: string) => file.replace(/^.*\/|\.yaml$/g, "");

export const sectionIndexOf = (file: string) =>
  sections.findIndex(({ files, collection }) =>
    files ? files.some((each) => each.file === file) : collection === collectionOf(file),
  );

/** Also of a misnamed entry, such as a sync tool's copy: she must be able to unpublish it. */
export const formSchema = (file: string) => collectionOf(file)?.schema ?? schemaFor(file);

/** Nothing for a file without a form. */
export const formAddress = (file: string) =>
  formSchema(file) &&
  `#/collections/${sections[sectionIndexOf(file)]?.name}/entries/${encodeURIComponent(formName(file))}`;

export function formLabel(file: string, sources: Sources): string {
  const schema = schemaFor(file);
  if (!schema) return file;
  const slug = slugOf(file);
  return slug ? Object(parseFile(file, sources.get(file) ?? "", schema).data).title || slug : fieldOf(schema).label;
}
