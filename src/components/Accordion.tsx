import { withAnchors } from "../content/text/anchors.ts";
import { hyphenate } from "../content/text/long-words.ts";
import css from "./Accordion.css?raw";
import { Icon } from "./Icon.tsx";
import { Prose } from "./Prose.tsx";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

export function Accordion({ items }: { items: { title: string; text: string }[] }) {
  useStyles();
  return (
    <div className="accordion">
      {withAnchors(items).map(({ id, title, text }) => (
        <details key={id} id={id}>
          <summary>
            <h2>{hyphenate(title)}</h2>
            <Icon name="plus" />
          </summary>
          <Prose text={text} />
          <a href={`#${id}`} className="accordion__link">
            Link naar dit deel<span className="unseen">: {title}</span>
          </a>
        </details>
      ))}
    </div>
  );
}
