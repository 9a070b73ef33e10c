import { createContext, use } from "react";
import type { Route } from "../content/routes.ts";
import type { Site } from "../content/site.ts";
import type { PhotoRef } from "../content/values/photo.ts";

export type PhotoSource = { src: string; srcSet?: string; width?: number; height?: number };

/** The content, and what the generator or the editor's preview adds to it. */
export type PageContext = Site & {
  route: Route;
  /** The moment of the build, in milliseconds. Components read no clock. */
  now: number;
  /** Where `zoneSheet(treatments)` can be fetched as image/svg+xml: a built file, or a blob in the preview. */
  zoneSheetUrl: string;
  photoSource: (photo: PhotoRef) => PhotoSource | undefined;
};

export const SiteContext = createContext<PageContext | null>(null);

export function useSite(): PageContext {
  const site = use(SiteContext);
  if (!site) throw new Error("Render components inside a SiteContext");
  return site;
}
