import type { ZoneView } from "../illustrations/zone-sheet.tsx";
import { useSite } from "./site-context.ts";

export function ZoneImage({ view }: { view: ZoneView }) {
  return <img src={`${useSite().zoneSheetUrl}#${view}`} alt="" loading="lazy" />;
}
