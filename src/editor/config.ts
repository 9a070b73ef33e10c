import type { CmsConfig, CollectionFile } from "@sveltia/cms";
import { fieldOf } from "../content/fields.ts";
import { fixedFiles, schemaFor } from "../content/files.ts";
import { limits } from "../content/limits.ts";
import { treatment } from "../content/schemas/treatment.ts";
import type { Settings } from "./settings.ts";
import { literal, widgetsFor } from "./widgets.ts";

/** The files that a form would damage, each with its report. They open as plain text. */
export type Repairs = Record<string, string>;

export const editedFiles = ({ treatments }: Settings) => [
  ...Object.values(fixedFiles).map(({ file }) => file),
  ...Object.keys(treatments),
];

/** The name under which the owner finds a file. */
export function labelOf(file: string, { treatments }: Settings) {
  const schema = schemaFor(file);
  return treatments[file] ?? (schema ? fieldOf(schema).label : file);
}

export function configFor(settings: Settings, repairs: Repairs): CmsConfig {
  const { backend, folder, treatments, siteUrl } = settings;

  function entry({ file, schema }: { file: string; schema: Parameters<typeof fieldOf>[0] }) {
    const label = labelOf(file, settings);
    const place = { name: file.replace(/^.*\/|\.yaml$/g, ""), file: folder + file, format: file };
    const report = repairs[file];
    if (report === undefined) return { ...place, label, fields: widgetsFor(fieldOf(schema)) };
    const comment = `Dit bestand past niet in het formulier. Verbeter het hieronder en sla op.\n${literal(report)}`;
    const source = { name: "source", label: "Inhoud van het bestand", widget: "text", comment };
    return { ...place, label: `${label} (te herstellen)`, fields: [source] } satisfies CollectionFile;
  }

  const { practice, closures, redirects: _, ...pages } = fixedFiles;

  return {
    load_config_file: false,
    app_title: "Praktijksite",
    backend: {
      ...backend,
      commit_messages: {
        create: "Maak {{path}}",
        update: "Wijzig {{path}}",
        uploadMedia: "Voeg {{path}} toe",
        deleteMedia: "Verwijder {{path}}",
      },
    } as CmsConfig["backend"],
    site_url: siteUrl,
    editor: { preview: false },
    media_folder: `${folder}images`,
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
    collections: [
      { name: "praktijk", label: "Praktijk", icon: "home_health", files: [entry(practice), entry(closures)] },
      {
        name: "behandelingen",
        label: "Behandelingen",
        icon: "euro",
        files: Object.keys(treatments).map((file) => entry({ file, schema: treatment })),
      },
      {
        name: "paginas",
        label: "Pagina’s",
        icon: "article",
        files: Object.values(pages).map((page) => entry(page)),
      },
    ].filter(({ files }) => files.length),
  };
}
