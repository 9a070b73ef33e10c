import type { Backend } from "@sveltia/cms";

/** What Node tells the editor's page before it opens the repository. It holds nothing secret. */
export type Settings = {
  backend: Backend;
  /** The content folder within the repository, with a closing slash. */
  folder: string;
  /** Absent in the editor on the owner's computer. */
  online?: { siteUrl: string; repositoryUrl: string; apiOrigin: string };
};

export const settingsFile = "settings.json";
/** The site's own `@font-face` rules, for the preview. */
export const fontsFile = "fonts.css";
