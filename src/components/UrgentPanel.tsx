import { MoreLink, urgentCarePath } from "./links.tsx";
import { Panel } from "./Panel.tsx";
import { Prose } from "./Prose.tsx";
import { useSite } from "./site-context.ts";

export function UrgentPanel() {
  return (
    <Panel title="Ongerust na een behandeling?" className="panel--urgent">
      <Prose text={useSite().consultation.urgentSummary} />
      <MoreLink to={urgentCarePath}>Dringende hulp: wie belt u wanneer?</MoreLink>
    </Panel>
  );
}
