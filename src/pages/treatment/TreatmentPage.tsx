import { PageIntro } from "../../components/PageIntro.tsx";
import type { Treatment } from "../../content/site.ts";

export function TreatmentPage({ treatment }: { treatment: Treatment }) {
  return (
    <div className="wrap">
      <PageIntro title={treatment.title} intro={treatment.summary} />
    </div>
  );
}
