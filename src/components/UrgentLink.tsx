import { MoreLink, urgentCarePath } from "./links.tsx";

export function UrgentLink() {
  return (
    <div className="panel panel--urgent">
      <h2>Ongerust na een behandeling?</h2>
      <p>
        Bel <a href="tel:112">112</a> als u plots slechter ziet, of moeilijk ademt, slikt of spreekt.
      </p>
      <MoreLink to={urgentCarePath}>Dringende hulp: wie belt u wanneer?</MoreLink>
    </div>
  );
}
