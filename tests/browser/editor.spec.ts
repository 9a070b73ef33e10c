import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { readFolder } from "../../src/serve/preview.ts";
import { build, change, cli, contentWith, live } from "../support/content.ts";
import {
  choosePortrait,
  copyBack,
  expect,
  heicPhoto,
  openFile,
  phonePhoto,
  refusedSave,
  save,
  setFirstPrice,
  test,
  textbox,
} from "../support/editor.ts";

test.use({ locale: "fr-BE" });
test.slow();
test.afterEach(({ outside }) => expect(outside).toEqual([]));

const read = (content, file) => readFileSync(join(content, file), "utf8");

test("a new price, a closure and a phone photo show in the rebuilt site", async ({ page, edit, serve }) => {
  const content = contentWith({
    "treatments/filler.yaml": (text) => text.replace(/(Kin\n +price:).*/, "$1 1.250 # per sessie"),
  });
  await edit(content);
  await setFirstPrice(page, "Filler", "62,50");
  await expect(page.getByText("Kin · 1.250")).toBeVisible();
  await save(page);

  await openFile(page, "Praktijk", "Sluitingen");
  await page.getByRole("button", { name: /Sluiting. toevoegen/ }).click();
  await textbox(page, "Eerste dag gesloten").fill("21/07/2020");
  await textbox(page, "Laatste dag gesloten").fill("2099-08-01");
  await textbox(page, "Wie vervangt u?").fill("Let op: wachtpost #2, of **{telefoon}**.");
  await save(page);

  await openFile(page, "Praktijk", "Praktijkgegevens");
  await choosePortrait(page, await phonePhoto());
  await save(page);
  await copyBack(page, content);

  expect(read(content, "treatments/filler.yaml")).toContain("# per sessie");
  const stored = await sharp(join(content, "images/portret-zoe-1.webp")).metadata();
  expect([stored.width, stored.height, stored.exif]).toEqual([1600, 2400, undefined]);

  const url = await serve(content);
  await page.goto(`${url}/behandelingen#filler`);
  await expect(page.getByRole("dialog")).toContainText(/Lippen\D*62,50\seuro/);
  await expect(page.getByRole("dialog")).toContainText(/Kin\D*1\.250\seuro/);
  await page.goto(`${url}/visie`);
  await expect(page.getByText("Let op: wachtpost #2, of 000")).toBeVisible();
  const portrait = page.getByRole("img", { name: /Dr\. A\. Voorbeeld/ });
  await portrait.scrollIntoViewIfNeeded();
  await expect.poll(() => portrait.evaluate((image) => image.naturalHeight > image.naturalWidth)).toBe(true);
});

test("an HEIC photo is converted, and deleting it leaves a site that builds", async ({ page, edit }) => {
  const content = contentWith();
  await edit(content);
  await openFile(page, "Praktijk", "Praktijkgegevens");
  await choosePortrait(page, heicPhoto);
  await save(page);
  await copyBack(page, content);
  expect(await sharp(join(content, "images/img_0001.webp")).metadata()).toMatchObject({ format: "webp", width: 64 });
  expect(cli(["check", "--content", content]).status).toBe(0);

  await page.getByRole("radio", { name: "Media" }).click();
  await page.getByRole("row").first().click();
  await page.getByRole("button", { name: /verwijderen/i }).click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Verwijderen" }).click();
  await expect(page.getByRole("row")).toHaveCount(0);
  await copyBack(page, content);
  expect(read(content, "practice.yaml")).toContain('portrait: ""');
});

test("a bad price, going live too soon and a change made elsewhere block the save", async ({ page, edit }) => {
  const content = contentWith();
  const before = readFolder(content);
  await edit(content);
  await setFirstPrice(page, "Filler", "ongeveer honderd");
  expect(await refusedSave(page)).toMatch(/Filler, Richtprijs, nr\. 1\s+"ongeveer honderd" is geen/);

  await textbox(page, "Richtprijs").fill("100");
  change(content, { "treatments/filler.yaml": { summary: "Met de hand gewijzigd." } });
  expect(await refusedSave(page)).toContain("intussen elders gewijzigd");

  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Bewerken annuleren" }).click();
  await openFile(page, "Praktijk", "Praktijkgegevens");
  await page.getByRole("radio", { name: "Live" }).click();
  const reason = await refusedSave(page);
  expect(reason).toContain('"Voorbeeldpraktijk" is een voorbeeld');
  expect(reason).toContain("FAQ, Nagelezen door de arts");

  await copyBack(page, content);
  expect(readFolder(content)).toEqual(before);
});

test("a sales word is saved only after a warning", async ({ page, edit }) => {
  const content = contentWith();
  await edit(content);
  await openFile(page, "Pagina’s", "Home");
  await textbox(page, "Kop").fill("Gratis advies");
  page.once("dialog", (dialog) => dialog.dismiss());
  expect(await refusedSave(page)).toContain("klinkt als reclame");
  page.once("dialog", (dialog) => dialog.accept());
  await save(page);
  await copyBack(page, content);
  expect(read(content, "pages/home.yaml")).toContain("headline: Gratis advies");
});

test("a broken site is mended one file at a time, and no typed word is lost", async ({ page, edit }) => {
  const content = contentWith(...live, { "treatments/prp.yaml": { "zones.0.price": "veel" } });
  const [faq, home] = [read(content, "pages/faq.yaml"), read(content, "pages/home.yaml")];
  writeFileSync(join(content, "pages/faq.yaml"), faq.replace(/^intro:.*/, "intro: Let op: dit is stuk"));
  writeFileSync(join(content, "pages/home.yaml"), home.replace(/^headline:.*/m, "headline: Kamer #2"));
  await edit(content);

  await openFile(page, "Pagina’s", "Home (te herstellen)");
  await expect(page.getByText("Alles na # zou wegvallen")).toBeVisible();
  await expect(textbox(page, "Inhoud van het bestand")).toHaveValue(/headline: Kamer #2/);
  await textbox(page, "Inhoud van het bestand").fill(home.replace(/^headline:.*/m, 'headline: "Kamer #2"'));
  await save(page);
  await expect(page.getByRole("row", { name: "Home", exact: true })).toBeVisible();

  await openFile(page, "Pagina’s", "FAQ (te herstellen)");
  await textbox(page, "Inhoud van het bestand").fill(faq.replace("intro:", "intor:"));
  expect(await refusedSave(page)).toMatch(/regel 1, intor\s+Het veld "intor" bestaat niet/);
  await textbox(page, "Inhoud van het bestand").fill(faq);
  await save(page);
  await expect(page.getByRole("row", { name: "FAQ", exact: true })).toBeVisible();

  await setFirstPrice(page, "PRP", "300");
  await save(page);
  await openFile(page, "Pagina’s", "Home");
  await expect(textbox(page, "Kop")).toHaveValue("Kamer #2");
  await copyBack(page, content);
  expect(read(build(content), "index.html")).toContain("Kamer #2");
});

test("saving every file unchanged gives the same site", async ({ page, edit }) => {
  const content = contentWith({
    "closures.yaml": { closures: [{ from: "21/07/2027", until: "2027-07-30", cover: "Bel 1733." }] },
    "practice.yaml": { "doctor.portrait": "Mijn portret.jpg" },
  });
  mkdirSync(join(content, "images"), { recursive: true });
  await sharp({ create: { width: 60, height: 80, channels: 3, background: "tan" } }).toFile(
    join(content, "images/Mijn portret.jpg"),
  );
  const site = readFolder(build(content));
  const files = [...readFolder(content).keys()].filter((file) => file.endsWith(".yaml"));
  // The editor writes no carriage returns, so their absence afterwards shows that it wrote the file.
  for (const file of files) change(content, { [file]: (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}` });
  await edit(content);

  for (const section of ["Praktijk", "Behandelingen", "Pagina’s"]) {
    await page.getByRole("treeitem", { name: section, exact: true }).click();
    await expect(page.getByRole("toolbar", { name: "Collectie" })).toHaveText(new RegExp(`^\\s*${section}`));
    await expect(page.getByRole("row").first()).toBeVisible();
    for (const name of await page.getByRole("row").allInnerTexts()) {
      await openFile(page, section, name.trim());
      if (name.trim() === "Sluitingen") await page.getByRole("button", { name: "Uitvouwen" }).click();
      // Sveltia saves only after a change, and trims this one away.
      const first = page.getByRole("textbox").first();
      await first.fill(`${await first.inputValue()} `);
      await save(page);
    }
  }
  await copyBack(page, content);
  expect(files.filter((file) => read(content, file).includes("\r"))).toEqual([]);
  expect(readFolder(build(content))).toEqual(site);
});
