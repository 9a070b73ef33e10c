import type { ReactNode } from "react";
import { mark } from "../browser/marks.ts";
import type { Entry } from "../content/site.ts";
import css from "./Dialog.css?raw";
import { Icon } from "./Icon.tsx";
import { PageLink } from "./links.tsx";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Subject = { entry: Entry<{ title: string }> };

/** An entry over the page that lists it. It is open while the address ends in `#slug`, or in the id of one of its parts. */
export function Dialog({
  entry: { slug, path, title },
  wide,
  actions,
  children,
}: Subject & { wide?: boolean; actions?: ReactNode; children: ReactNode }) {
  useStyles();
  return (
    <dialog id={slug} className={wide ? "dialog dialog--wide" : "dialog"} aria-labelledby={`${slug}_titel`}>
      <div className="dialog__head">
        <h2 id={`${slug}_titel`}>{title}</h2>
        <PageLink to={path} className="dialog__page">
          <span>Open als pagina</span>
          <Icon name="expand" />
        </PageLink>
        <button type="button" className="round" aria-label="Venster sluiten" {...mark("close")}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      {/* biome-ignore lint/a11y/noAutofocus: in a dialog it only says where the focus starts */}
      <div className="dialog__body" tabIndex={0} autoFocus>
        {children}
      </div>
      <div className="dialog__foot">
        {actions}
        <button type="button" className="dialog__close button button--outline" {...mark("close")}>
          Sluiten
        </button>
      </div>
    </dialog>
  );
}

/** The link in a card's heading. It leads to the entry's page, and the script turns it into the dialog. */
export function DialogLink({ entry: { slug, path, title } }: Subject) {
  return (
    <PageLink to={path} id={`${slug}_kaart`} className="card__link" aria-haspopup="dialog" {...mark("entry")}>
      {title}
    </PageLink>
  );
}
