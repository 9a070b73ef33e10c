import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { followLink } from "../forms/go-to-field.ts";

/** Shows a modal dialog, and gives the value of the button that closed it. */
export function show(title: string, body: ReactNode, buttons: ReactNode, role = "dialog"): Promise<string> {
  const dialog = Object.assign(document.createElement("dialog"), { className: "own", role, ariaLabel: title });
  dialog.innerHTML = renderToStaticMarkup(
    <form method="dialog">
      <h2>{title}</h2>
      <div className="own__body">{body}</div>
      <footer>{buttons}</footer>
    </form>,
  );
  dialog.addEventListener("click", followLink);
  document.body.appendChild(dialog).showModal();
  dialog.querySelector<HTMLElement>("footer button")?.focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}

export const closeButton = <button type="submit">Sluiten</button>;

export const tell = (title: string, body: ReactNode) =>
  show(title, body, <button type="submit">OK</button>, "alertdialog");

export async function ask(title: string, body: ReactNode, yes: string): Promise<boolean> {
  const buttons = (
    <>
      <button type="submit">Terug</button>
      <button type="submit" value="yes">
        {yes}
      </button>
    </>
  );
  return (await show(title, body, buttons, "alertdialog")) === "yes";
}

/** Sveltia takes Escape to close the form, even from under a dialog of ours. */
export function keepKeysInDialogs() {
  const stop = (event: Event) => document.querySelector("dialog.own") && event.stopImmediatePropagation();
  addEventListener("keydown", stop, { capture: true });
}
