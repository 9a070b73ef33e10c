import type { ZoneView } from "../illustrations/zone-sheet.tsx";
import { useSite } from "./site-context.ts";

export function ZoneImage({ view }: { view: ZoneView }) {
  const { zoneSheetUrl, route } = useSite();
  // A dialog may never open. A treatment's own page is sure to need its drawings, though not first.
  const loading = route.kind === "treatment" ? ({ fetchPriority: "low" } as const) : ({ loading: "lazy" } as const);
  return <img src={`${zoneSheetUrl}#${view}`} alt="" {...loading} />;
}
