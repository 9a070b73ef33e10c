import { createContext, use } from "react";
import type { Site } from "../content/site.ts";

export type PhotoSource = { src: string; srcSet: string; width: number; height: number };

export type NavigationLink = { label: string; path: string } | { label: string; booking: true };

/** The content, and what the build adds: the subfolder, the resized photos and the page being rendered. */
export type PageContext = Site & { base: string; photos: Map<string, PhotoSource>; currentPath: string };

export const SiteContext = createContext<PageContext | null>(null);

export function useSite(): PageContext {
  const site = use(SiteContext);
  if (!site) throw new Error("Render components inside a SiteContext");
  return site;
}
