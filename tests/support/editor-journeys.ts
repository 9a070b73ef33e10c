import {
  addEntry,
  addItem,
  button,
  checks,
  choose,
  choosePhoto,
  expect,
  field,
  fill,
  leaveForm,
  openForm,
  phonePhoto,
  preview,
  refusedSave,
  save,
  setPrice,
  textbox,
} from "./editor.ts";

/** What the owner does alike in the local and the online editor. */

export async function addTreatment(page) {
  await addEntry(page, "Behandelingen");
  expect(await refusedSave(page)).toMatch(/Naam van de behandeling\s+Dit veld is leeg/);
  await fill(page, { title: "Peeling" });
  await expect(preview(page).getByRole("heading", { level: 1 })).toHaveText("Peeling");
  await save(page);

  await openForm(page, "Behandelingen", "Peeling · ontwerp");
  await addItem(page, "zones");
  await fill(page, { "zones.0.title": "Gelaat", "zones.0.price": "veel" });
  await expect(checks(page)).toContainText(/Zone ‘Gelaat’, Richtprijs"veel" is geen/);
  await fill(page, { "zones.0.price": "vanaf 120" });
  await expect(preview(page).getByRole("main")).toContainText(/Gelaat\D*vanaf\s120\seuro/);
  await choose(page, "published", "Ja");
  expect(await refusedSave(page)).toContain("Samenvatting");

  const parts = ["what", "goal", "duration", "sideEffects", "onset", "unsuitable", "contraindications", "costs"];
  for (const key of ["summary", "duration", "onset", "repeat", ...parts.map((part) => `sections.${part}`)]) {
    await fill(page, { [key]: "Een testtekst." });
  }
  await addItem(page, "warningSigns.emergency");
  await (await field(page, "warningSigns.emergency")).getByRole("textbox").fill("moeite met ademen");
  await choose(page, "reviewed", "Ja");
  await expect(checks(page)).toBeEmpty();
  await save(page);
}

export async function addArticle(page) {
  await addEntry(page, "Artikels");
  await fill(page, { title: "Zon op uw huid", summary: "Een testtekst.", date: "21/07/2026", text: "Smeer " });
  const text = await field(page, "text");
  await button(text, "Vet").click();
  await page.keyboard.type("elke dag");
  await expect(preview(page).getByRole("strong")).toHaveText("elke dag");
  await expect((await field(page, "reviewed")).getByRole("radio", { name: "Nee" })).toBeChecked();
  await choose(page, "published", "Ja");
  await choose(page, "reviewed", "Ja");
  await save(page);
  await expect(page.getByRole("row").first()).toHaveText("Zon op uw huid · 21/07/2026");
}

/** Types 222 as Filler's second price, and leaves once Sveltia has kept a copy of the form. */
export async function leaveUnsavedPrice(page) {
  await openForm(page, "Behandelingen", "Filler");
  await setPrice(page, 1, "222");
  const copies = () =>
    page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(
        indexedDB.open((await indexedDB.databases()).find(({ name }) => name.includes("praktijk")).name),
      );
      const all = await result(database.transaction("draft-backups").objectStore("draft-backups").getAll());
      database.close();
      return JSON.stringify(all);
    });
  await expect.poll(copies).toContain('"222"');
  await leaveForm(page);
}

export async function restoreAndSave(page) {
  await page.reload();
  await openForm(page, "Behandelingen", "Filler");
  await button(page.getByRole("alertdialog"), "Herstellen").click();
  await save(page);
}

function portraitShows(page) {
  const portrait = preview(page).getByRole("img", { name: /Dr\. A\. Voorbeeld/ });
  return expect.poll(() => portrait.evaluate((image) => image.naturalWidth)).toBe(1600);
}

export async function addPortraitInFolder(page) {
  await openForm(page, "Praktijk", "Praktijkgegevens");
  await choosePhoto(page, "doctor.portrait", await phonePhoto(), async () => {
    await button(page, "Nieuwe map").click();
    await textbox(page, "Naam van de map").fill("team");
    await button(page, "Aanmaken").click();
    await page.getByRole("dialog").getByText("team", { exact: true }).first().dblclick();
  });
  await portraitShows(page);
  await save(page);
}

export async function selectPhoto(page, name) {
  await page.goto(page.url().replace(/#.*/, "#/assets/content/images/team"));
  await page.getByRole("row", { name }).click();
}

/** Renames it under Media, and opens its form again without reloading. */
export async function renamePortrait(page) {
  await selectPhoto(page, "portret");
  await page.getByRole("button", { name: /bewerk/i }).click();
  await page.getByRole("menuitem", { name: /hernoemen/i }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("zoe.webp");
  await button(page.getByRole("dialog"), "Hernoemen").click();
  await expect(page.getByRole("row", { name: "zoe.webp" })).toBeVisible();
  await page.getByRole("radio", { name: "Inhoud" }).click();
  await openForm(page, "Praktijk", "Praktijkgegevens");
  await (await field(page, "doctor.portrait")).getByRole("button").last().focus();
  await portraitShows(page);
}
