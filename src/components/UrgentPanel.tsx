import { MoreLink, urgentCarePath } from "./links.tsx";
import { Prose } from "./Prose.tsx";
import { useSite } from "./site-context.ts";

export function UrgentPanel() {
  return (
    <div className="panel panel--urgent">
      <h2>Ongerust na een behandeling?</h2>
      <Prose text={useSite().consultation.urgentSummary} />
      <MoreLink to={urgentCarePath}>Dringende hulp: wie belt u wanneer?</MoreLink>
    </div>
  );
}
