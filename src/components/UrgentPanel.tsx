import { DoctorOnCall } from "./DoctorOnCall.tsx";
import { MoreLink, urgentCarePath } from "./links.tsx";
import { Panel } from "./Panel.tsx";
import { useSite } from "./site-context.ts";
import { summaryOf } from "./urgent-wording.ts";

/** The care cards in short. */
export function UrgentPanel() {
  return (
    <Panel title="Ongerust na een behandeling?" className="panel--urgent">
      <DoctorOnCall level="immediately" lead={summaryOf(useSite().consultation)} />
      <MoreLink to={urgentCarePath}>Dringende hulp: wie belt u wanneer?</MoreLink>
    </Panel>
  );
}
