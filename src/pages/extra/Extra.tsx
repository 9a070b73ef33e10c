import { Prose } from "../../components/Prose.tsx";
import type { ExtraPage } from "../../content/site.ts";

export function Extra({ page }: { page: ExtraPage }) {
  return (
    <div className="wrap">
      <h1>{page.title}</h1>
      <Prose text={page.text} heading="h2" />
    </div>
  );
}
