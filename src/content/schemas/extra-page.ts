import { priceless } from "../checks/field-checks.ts";
import { group, optional, required } from "../fields.ts";
import { aboutDescription, entryState } from "./shared.ts";

export const extraPage = group("Extra pagina", {
  title: required("line", "Titel", { hint: "De link staat onderaan elke pagina.", checks: [priceless] }),
  text: required("markdown", "Tekst"),
  description: optional("text", "Omschrijving voor zoekmachines", aboutDescription),
  ...entryState(),
});
