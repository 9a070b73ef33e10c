import { stopsBuild } from "../../../content/problems.ts";
import { onChange, stored, storedReading } from "../repository.ts";
import { settings } from "../settings.ts";
import { closeButton, show } from "./dialog.tsx";
import { showHistory } from "./History.tsx";
import { ProblemsByForm } from "./Problems.tsx";
import { type Publication, publication } from "./publication.ts";

const whereToLook = "Lees het verslag van de publicatie: bij Actions in uw repository, of bij uw host.";

const messages: Record<Publication, string> = {
  publishing: "Uw wijziging wordt gepubliceerd. Dat duurt enkele minuten.",
  online: "Uw wijziging staat op de site.",
  late: `Uw wijziging is opgeslagen, maar staat na tien minuten nog niet op de site. ${whereToLook}`,
  unknown: "Uw wijziging is opgeslagen. De editor kon niet nagaan of ze op de site staat. Kijk zelf op uw site.",
};

function showToDo() {
  const { problems, live } = storedReading();
  const intro = live
    ? "Een fout houdt de publicatie tegen. Over een waarschuwing beslist u zelf."
    : "Dit is nog een voorbeeldsite. Is deze lijst afgewerkt, zet dan bij Praktijkgegevens de Status op Live.";
  const body = (
    <>
      <p>{intro}</p>
      <ProblemsByForm problems={problems} sources={stored().sources} />
    </>
  );
  return show("Nog te doen", body, closeButton);
}

/** Under every screen: what is left to do, whether her last save is online, and the way back. */
export function addStatusBar() {
  const make = <Name extends "p" | "button" | "aside">(name: Name, properties: Partial<HTMLElement>) =>
    Object.assign(document.createElement(name), properties);
  const toDo = make("button", { onclick: showToDo });
  const status = make("p", { role: "status" });
  const bar = make("aside", { className: "own", ariaLabel: "Uw site" });
  bar.append(toDo, status, make("button", { onclick: showHistory, textContent: "Ongedaan maken" }));

  onChange(() => {
    const { problems, live } = storedReading();
    const [blocked, state] = [problems.some((problem) => stopsBuild(problem, live)), settings.online && publication()];
    const message = blocked ? "De site wordt niet bijgewerkt zolang er een fout in staat." : state && messages[state];
    toDo.textContent = `Nog te doen (${problems.length})`;
    toDo.hidden = live && !problems.length;
    // A screen reader repeats whatever is written here.
    if (status.textContent !== (message ?? "")) status.textContent = message ?? "";
    status.dataset.state = blocked ? "late" : (state ?? "");
    if (!bar.isConnected) document.body.append(bar);
  });
}
