import type { CustomFieldControlProps } from "@sveltia/cms";
import { needsUpgrade, upgradeStep } from "../checks.ts";
import { fileAt, stored } from "../repository.ts";
import { sections } from "./places.ts";

/** Stands in for the whole form when its fields cannot hold the file. Otherwise it is empty, and hidden. */
export function RepairField({ entry, value, forID, onChange }: CustomFieldControlProps) {
  const folder = sections.find(({ name }) => name === entry?.get("collection"))?.collection?.folder;
  const file = fileAt(String(entry?.get("path") ?? "")) || `${folder}/`;
  if (needsUpgrade(file, stored().sources)) return <p className="instead">{upgradeStep}</p>;
  if (!value) return null;
  return (
    <div className="instead">
      <p>Dit bestand past niet in het formulier. Het voorbeeld zegt waarom. Verbeter het hieronder en sla op.</p>
      <textarea
        aria-labelledby={`${forID}-label`}
        defaultValue={value}
        spellCheck={false}
        // An empty value would bring the form back.
        onChange={({ target }) => onChange(target.value || "\n")}
      />
    </div>
  );
}
