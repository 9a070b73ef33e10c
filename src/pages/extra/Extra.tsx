import { FactList } from "../../components/FactList.tsx";
import { EmailLink, PhoneLink } from "../../components/links.tsx";
import { Panel } from "../../components/Panel.tsx";
import { Prose } from "../../components/Prose.tsx";
import { stylesheet } from "../../components/stylesheet.ts";
import type { ExtraPage } from "../../content/site.ts";
import { hyphenate } from "../../content/text/long-words.ts";
import css from "./Extra.css?raw";

const useStyles = stylesheet(css);

export function Extra({ page }: { page: ExtraPage }) {
  useStyles();
  return (
    <div className="extra wrap">
      <h1>{hyphenate(page.title)}</h1>
      <Prose text={page.text} heading="h2" />
      <Panel title="Hebt u een vraag?">
        <FactList
          facts={[
            ["Telefoon", <PhoneLink key="phone" />],
            ["E-mail", <EmailLink key="email" />],
          ]}
        />
      </Panel>
    </div>
  );
}
