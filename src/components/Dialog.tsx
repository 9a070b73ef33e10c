import type { ReactNode } from "react";
import css from "./Dialog.css?raw";
import { Icon } from "./Icon.tsx";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = { id: string; title: string; wide?: boolean; actions?: ReactNode; children: ReactNode };

/** Opens from any link to `#id`. Without scripts `:target` shows it, and a link back to its card closes it. */
export function Dialog({ id, title, wide, actions, children }: Props) {
  useStyles();
  const closer = (className: string, label: ReactNode, name?: string) => (
    <>
      <button type="button" className={`${className} scripted`} aria-label={name} data-close>
        {label}
      </button>
      <a href={`#${id}_kaart`} className={`${className} unscripted`} aria-label={name}>
        {label}
      </a>
    </>
  );
  return (
    <dialog id={id} className={wide ? "dialog dialog--wide" : "dialog"} aria-labelledby={`${id}_titel`}>
      <div className="dialog__head">
        <h2 id={`${id}_titel`}>{title}</h2>
        {closer("round", <Icon name="close" />, "Venster sluiten")}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      {/* biome-ignore lint/a11y/noAutofocus: in a dialog it only says where the focus starts */}
      <div className="dialog__body" tabIndex={0} autoFocus>
        {children}
      </div>
      <div className="dialog__foot">
        {actions}
        {closer("dialog__close button button--outline", "Sluiten")}
      </div>
    </dialog>
  );
}

/** The link in a card's heading. It stretches over the nearest `.card`. */
export function DialogLink({ id, children }: { id: string; children: ReactNode }) {
  return (
    <a id={`${id}_kaart`} href={`#${id}`} className="card__link" aria-haspopup="dialog">
      {children}
    </a>
  );
}
