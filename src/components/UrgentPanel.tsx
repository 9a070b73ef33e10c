import { DoctorOnCall } from "./DoctorOnCall.tsx";
import { MoreLink, urgentCarePath } from "./links.tsx";
import { Panel } from "./Panel.tsx";
import { useSite } from "./site-context.ts";
import { namesStroke } from "./urgent-wording.ts";

export function UrgentPanel() {
  const { urgentSummary, warningSigns } = useSite().consultation;
  // A summary that leaves out the signs of a stroke takes them from the 112 card.
  const missing = namesStroke(urgentSummary) ? [] : warningSigns.emergency.filter(namesStroke);
  const lead = [...missing.map((sign) => `Bel [112](tel:112) bij ${sign}.`), urgentSummary].join("\n\n");
  return (
    <Panel title="Ongerust na een behandeling?" className="panel--urgent">
      <DoctorOnCall level="immediately" lead={lead} />
      <MoreLink to={urgentCarePath}>Dringende hulp: wie belt u wanneer?</MoreLink>
    </Panel>
  );
}
