import type { CmsConfig, Collection } from "@sveltia/cms";
import { fieldOf } from "../../../content/fields.ts";
import { limits } from "../../../content/limits.ts";
import { photoFolder } from "../repository.ts";
import { settings } from "../settings.ts";
import { formName, sections } from "./places.ts";
import { formFields } from "./widgets.ts";

function collectionFor({ files, collection, ...section }: (typeof sections)[number]): Collection {
  if (files) {
    const forms = files.map(({ file, schema }) => {
      const [name, root] = [formName(file), fieldOf(schema)];
      return { name, label: root.label, file: settings.folder + file, format: name, fields: formFields(root) };
    });
    return { ...section, files: forms };
  }
  const root = fieldOf(collection.schema);
  // What has a date is ordered by it.
  const dated = root.kind === "group" && "date" in root.fields;
  return {
    ...section,
    label_singular: root.label,
    folder: settings.folder + collection.folder,
    format: section.name,
    // Without a field of its own, `order` is set by dragging.
    fields: formFields(root).filter(({ name }) => dated || name !== "order"),
    reorder: !dated,
    ...(dated && {
      sortable_fields: { fields: ["_day", "title"], default: { field: "_day", direction: "descending" } },
    }),
    summary: "{{_caption}}",
    thumbnail: false,
    // Links from outside cannot be checked, so an address never changes and an entry is only ever unpublished.
    slug: { editable: false },
    delete: false,
  };
}

export const config: CmsConfig = {
  load_config_file: false,
  app_title: "Praktijksite",
  backend: {
    ...settings.backend,
    commit_messages: {
      create: "Maak {{path}}",
      update: "Wijzig {{path}}",
      uploadMedia: "Voeg {{path}} toe",
      deleteMedia: "Verwijder {{path}}",
    },
  } as CmsConfig["backend"],
  ...(settings.online && { site_url: settings.online.siteUrl }),
  media_folder: photoFolder,
  public_folder: "/images",
  slug: { encoding: "ascii", clean_accents: true },
  media_libraries: {
    stock_assets: false,
    all: {
      max_file_size: limits.photoBytes,
      slugify_filename: true,
      // Redrawing a photo in the browser converts HEIC, and keeps its GPS position out of the repository.
      transformations: { raster_image: { format: "webp", quality: 92, width: 2400, height: 2400 } },
    },
  },
  collections: sections.map(collectionFor),
};
