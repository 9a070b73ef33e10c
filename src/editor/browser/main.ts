import "./prepare.ts";
import "./editor.css";
import "./status/problems.css";
import "./status/status.css";
import CMS from "@sveltia/cms";
import { config } from "./forms/config.ts";
import { formName, sections } from "./forms/places.ts";
import { RepairField } from "./forms/RepairField.tsx";
import { guardLongTexts } from "./forms/rich-text.ts";
import { formOf } from "./forms/values.ts";
import { repairWidget } from "./forms/widgets.ts";
import { previewOf, type Subject } from "./preview/Preview.tsx";
import { followFocus } from "./preview/pane.ts";
import { watchRequests } from "./saving/connection.ts";
import { settings } from "./settings.ts";
import { addStatusBar } from "./status/bar.tsx";
import { keepKeysInDialogs } from "./status/dialog.tsx";
import { watchPublication } from "./status/publication.ts";

function register(name: string, subject: Subject) {
  // `saving/commit.ts` makes the file's text, because only there is it known which file this is.
  CMS.registerCustomFormat(name, "yaml", {
    fromFile: (text: string) => formOf(text, subject.schema),
    toFile: (form: object) => JSON.stringify(form),
  });
  CMS.registerPreviewTemplate(name, previewOf(subject));
}

function start() {
  const { online } = settings;
  for (const { name, files = [], collection } of sections) {
    for (const fixed of files) register(formName(fixed.file), fixed);
    if (collection) register(name, collection);
  }
  CMS.registerFieldType(repairWidget, RepairField);
  guardLongTexts();
  followFocus();
  keepKeysInDialogs();
  addStatusBar();
  if (online) {
    watchRequests(online.apiOrigin);
    watchPublication(online.siteUrl);
  }
  document.documentElement.classList.toggle("local", !online);
  CMS.init({ config });
}

const hostOf = (url: string) => new URL(url).host.replace(/^www\./, "");

// The access token is kept per origin, where any script of the public site could read it.
if (settings.online && hostOf(settings.online.siteUrl) === hostOf(location.href)) {
  document.body.textContent = "De editor mag niet op het adres van uw site staan. Geef hem een eigen (sub)domein.";
} else start();
