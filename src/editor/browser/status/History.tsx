import { fieldOf, mapLeaves } from "../../../content/fields.ts";
import { schemaFor } from "../../../content/files.ts";
import { parseFile } from "../../../content/parse-file.ts";
import { formLabel } from "../forms/places.ts";
import { valueAt, valuesOf } from "../forms/values.ts";
import { stored } from "../repository.ts";
import { history, type Save } from "../saving/history.ts";
import { undo } from "../saving/undo.ts";
import { closeButton, show, tell } from "./dialog.tsx";

/** The first few fields that a save changed. */
function changesIn({ file, before, after }: Save["files"][number]): string {
  const schema = schemaFor(file);
  if (!schema) return "";
  const labels = new Set<string | undefined>();
  for (const [text, other] of [
    [after, before],
    [before, after],
  ] as const) {
    const [{ place }, otherValues] = [parseFile(file, text, schema), valuesOf(other, schema)];
    mapLeaves(fieldOf(schema), valuesOf(text, schema), (value, _, path) => {
      if (value !== valueAt(otherValues, path)) labels.add(place(path).label);
    });
  }
  return [...labels].slice(0, 3).join("; ") + (labels.size > 3 ? "; …" : "");
}

function Saves({ saves }: { saves: Save[] }) {
  return (
    <ol className="saves">
      {saves.map(({ at, files }, index) => (
        <li key={at}>
          <p>
            <b>{files.map(({ file }) => formLabel(file, stored().sources)).join(", ")}</b>
            <span>{files[0] && changesIn(files[0])}</span>
            <small>{new Date(at).toLocaleString("nl-BE", { dateStyle: "long", timeStyle: "short" })}</small>
          </p>
          <button type="submit" value={index}>
            Terugdraaien
          </button>
        </li>
      ))}
    </ol>
  );
}

export async function showHistory() {
  const saves = history.get() ?? [];
  const intro = <p>Wat u in deze browser opslaat, kunt u hier terugdraaien. Het nieuwste staat bovenaan.</p>;
  const choice = await show(
    "Ongedaan maken",
    <>
      {intro}
      <Saves saves={saves} />
    </>,
    closeButton,
  );
  const chosen = choice && saves[Number(choice)];
  if (chosen && (await undo(chosen))) await tell("Teruggedraaid", <p>Het is weer zoals het was, en opgeslagen.</p>);
}
