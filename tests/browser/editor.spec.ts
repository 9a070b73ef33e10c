import { readdirSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { readFolder } from "../../src/serve/preview.ts";
import { build, change, cli, contentWith, copyWith, formatOne, live } from "../support/content.ts";
import {
  addEntry,
  answer,
  button,
  checks,
  choose,
  choosePhoto,
  expect,
  fill,
  heicPhoto,
  leaveForm,
  openForm,
  openSection,
  preview,
  read,
  refusedSave,
  save,
  saveButton,
  setPrice,
  statusBar,
  test,
  textbox,
} from "../support/editor.ts";
import { copyBack, copyIn } from "../support/editor-folder.ts";
import {
  addArticle,
  addPortraitInFolder,
  addTreatment,
  leaveUnsavedPrice,
  renamePortrait,
  restoreAndSave,
  selectPhoto,
} from "../support/editor-journeys.ts";

test.use({ locale: "fr-BE" });
test.slow();
test.afterEach(({ outside }) => expect(outside).toEqual([]));

const filler = "treatments/filler.yaml";

test("a treatment and an article go from nothing to published, in the order that she gives", async ({ page, edit }) => {
  const content = contentWith({ "pages/home.yaml": { "treatments.text": "Ook PRP." } });
  await edit(content);
  await addTreatment(page);
  await addArticle(page);

  await openForm(page, "Behandelingen", "Peeling");
  await button(page, "Editoropties tonen").click();
  await expect(page.getByRole("menuitem", { name: /verwijderen/i })).toHaveCount(0);
  await page.getByRole("menuitem", { name: /dupliceren/i }).click();
  await fill(page, { title: "Diepe peeling" });
  await save(page);
  await expect(page.getByRole("row").last()).toHaveText("Diepe peeling · ontwerp");
  await expect(page.getByRole("button", { name: /verwijderen/i })).toBeHidden();

  await button(page, "Volgorde van items wijzigen").click();
  await page
    .getByRole("row", { name: "Filler" })
    .getByRole("button", { name: /omhoog/i })
    .click();
  await button(page, "Volgorde opslaan").click();
  await expect(button(page, "Volgorde van items wijzigen")).toBeVisible();

  await openForm(page, "Behandelingen", "PRP");
  await choose(page, "published", "Nee");
  await saveButton(page).click();
  expect(await answer(page, "Toch opslaan?", "Toch opslaan")).toContain('noemt "PRP"');
  await expect(page.getByText("PRP · ontwerp")).toBeVisible();

  await copyBack(page, content);
  expect(read(content, "treatments/diepe-peeling.yaml")).toMatch(/published: nee\nreviewed: nee/);
  const site = build(content);
  expect(readdirSync(join(site, "behandeling"))).toEqual(
    ["filler", "peeling", "skin-booster", "spierontspanner"].map((slug) => `${slug}.html`),
  );
  expect(read(site, "behandelingen.html")).toMatch(
    /^(?:(?!\/spierontspanner).)*\/filler.*\/spierontspanner.*\/peeling/s,
  );
  expect(read(site, "artikel/zon-op-uw-huid.html")).toContain("<strong>elke dag</strong>");
});

test("a save changes only what she changed, keeps a change made elsewhere, and can be undone", async ({
  page,
  edit,
}) => {
  const content = contentWith({ [filler]: (text) => text.replace(/(Kin\n +price:).*/, "$1 1.250 # per sessie") });
  const before = read(content, filler);
  await edit(content);
  await openForm(page, "Behandelingen", "Filler");
  await setPrice(page, 0, "veel");
  expect(await refusedSave(page)).toMatch(/Zone ‘Lippen’, Richtprijs\s+"veel" is geen/);
  await setPrice(page, 0, "62,50");
  await save(page);
  await copyBack(page, content);
  expect(read(content, filler)).toBe(before.replace('price: ""', "price: 62,50"));

  await leaveUnsavedPrice(page);
  change(content, { [filler]: (text) => text.replace("62,50", "300") });
  await copyIn(page, content, [filler]);
  await restoreAndSave(page);

  // The same field, changed on both sides, is hers to decide.
  await openForm(page, "Behandelingen", "Filler");
  await setPrice(page, 0, "400");
  await copyBack(page, content);
  expect(read(content, filler)).toMatch(/Lippen\n +price: 300\n.*plooi\n +price: 222/s);
  change(content, { [filler]: (text) => text.replace("300", "350") });
  await copyIn(page, content, [filler]);
  await saveButton(page).click();
  expect(await answer(page, "Toch opslaan?", "Terug")).toMatch(/Lippen’, Richtprijs\s+Dit is intussen.*"350"/);
  await leaveForm(page);

  await button(statusBar(page), "Ongedaan maken").click();
  await page.getByRole("listitem").filter({ hasText: "Zone ‘Neus-lippenplooi’" }).getByRole("button").click();
  await answer(page, "Teruggedraaid");
  await copyBack(page, content);
  expect(read(content, filler)).toBe(before.replace('price: ""', "price: 350"));
});

test("a photo shows unsaved, and the site builds after a new folder, a new name and a deletion", async ({
  page,
  edit,
}) => {
  const content = contentWith();
  const builds = async () => {
    await copyBack(page, content);
    return read(build(content), "visie.html");
  };
  await edit(content);
  await addPortraitInFolder(page);
  expect(await builds()).toMatch(/<img[^>]+\.webp/);
  const stored = await sharp(join(content, "images/team/portret-zoe-1.webp")).metadata();
  expect([stored.width, stored.height, stored.exif]).toEqual([1600, 2400, undefined]);

  await renamePortrait(page);
  await choosePhoto(page, "logo", heicPhoto);
  await save(page);
  expect(await builds()).toMatch(/<img[^>]+\.webp/);
  expect(read(content, "practice.yaml")).toMatch(
    /logo: \/images\/img_0001\.webp.*portrait: \/images\/team\/zoe\.webp/s,
  );

  await page.getByRole("radio", { name: "Media" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /uploaden/i }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /kiezen|bladeren/i })
    .click();
  await (await chooser).setFiles({ name: "kapot.svg", mimeType: "image/svg+xml", buffer: Buffer.from("<svg") });
  await button(page.getByRole("alertdialog"), "Uploaden").click();
  expect(await answer(page, "Niet opgeslagen")).toContain("geen leesbare foto");

  await selectPhoto(page, "zoe.webp");
  await page.getByRole("button", { name: /verwijderen/i }).click();
  await button(page.getByRole("alertdialog"), "Verwijderen").click();
  await expect(page.getByRole("row")).toHaveCount(0);
  await builds();
  expect(read(content, "practice.yaml")).toContain('portrait: ""');
});

test("the go-live list leads to each field, and the editor warns as `check` does", async ({ page, edit }) => {
  const content = contentWith({ "pages/home.yaml": { "blog.text": "Lees [dit](/faq#doet-het-pijn)." } });
  const title = /title: (Doet .*)/.exec(read(content, "pages/faq.yaml"))[1];
  change(content, { "pages/faq.yaml": (text) => text.replace(title, "Doet het pijn?") });
  await edit(content);
  const reported = cli(["check", "--content", content]).output.match(/^- /gm).length;
  await button(statusBar(page), `Nog te doen (${reported})`).click();
  await expect(page.getByRole("region", { name: "Contact" })).toContainText("Dit zijn de uren van het voorbeeld");
  await expect(page.getByRole("region", { name: "Privacy" })).toContainText("Dit is de datum van het voorbeeld");
  await page.getByRole("region", { name: "Praktijkgegevens" }).getByRole("link", { name: "Hostingbedrijf" }).click();
  await expect(textbox(page, "Hostingbedrijf")).toBeFocused();
  await choose(page, "status", "Live");
  expect(await refusedSave(page)).toMatch(/"Voorbeeldpraktijk" is een voorbeeld.*FAQ.*Nagelezen door de arts/s);
  await leaveForm(page);

  await openForm(page, "Pagina’s", "FAQ");
  await page
    .getByRole("group")
    .filter({ hasText: "Doet het pijn?" })
    .last()
    .getByRole("button", { name: "Verwijderen" })
    .click();
  await expect(checks(page)).toContainText(/Home, Over de blog, Tekst.*wijst naar een deel dat niet bestaat/);
  await saveButton(page).click();
  expect(await answer(page, "Toch opslaan?", "Terug")).toContain("/faq#doet-het-pijn");
});

test("a broken site is mended one file at a time, and no typed word is lost", async ({ page, edit }) => {
  const content = contentWith(...live, {
    "treatments/prp.yaml": { summary: "Zonder Voluma." },
    "treatments/filler-laptop.yaml": () => read(contentWith(...live), filler),
    "treatments/PRP (kopie).yaml": { title: "Kopie" },
    "pages/home.yaml": (text) => text.replace(/^headline:.*/m, "headline: Kamer #2"),
  });
  const home = read(content, "pages/home.yaml");
  await edit(content);
  await expect(statusBar(page)).toContainText("De site wordt niet bijgewerkt");

  await openForm(page, "Pagina’s", "Home");
  await expect(checks(page)).toContainText("Alles na # zou wegvallen");
  await expect(textbox(page, "Inhoud van het bestand")).toHaveValue(/headline: Kamer #2/);
  await expect(textbox(page, "Kop")).toBeHidden();
  await textbox(page, "Inhoud van het bestand").fill(home.replace("headline: Kamer #2", "kop: Kamer"));
  expect(await refusedSave(page)).toContain('Het veld "kop" bestaat niet');
  await textbox(page, "Inhoud van het bestand").fill(home.replace("Kamer #2", '"Kamer #2"'));
  await save(page);

  await openForm(page, "Behandelingen", "PRP");
  await expect(checks(page)).toContainText(/De merknaam "voluma"/i);
  await fill(page, { summary: "Met uw eigen bloed." });
  await save(page);

  await button(statusBar(page), "Nog te doen (2)").click();
  await page.getByRole("link", { name: "kopie" }).click();
  await choose(page, "published", "Nee");
  await save(page);
  await button(statusBar(page), "Nog te doen (2)").click();
  await page.getByRole("region", { name: "Filler" }).getByRole("link").click();
  await choose(page, "published", "Nee");
  await save(page);
  await expect(statusBar(page)).toHaveText("Nog te doen (1)Ongedaan maken");

  await openForm(page, "Pagina’s", "Home");
  await expect(textbox(page, "Kop")).toHaveValue("Kamer #2");
  await copyBack(page, content);
  expect(read(build(content), "index.html")).toContain("Kamer #2");
});

test("a format 1 folder keeps saving and stays format 1, but its blog names the upgrade step", async ({
  page,
  edit,
}) => {
  const content = copyWith(formatOne);
  const expected = readFolder(content);
  for (const [file, from, to] of [
    [filler, 'price: ""', "price: 300"],
    ["practice.yaml", "name: Voorbeeldpraktijk", "name: De Linde"],
  ]) {
    expected.set(file, Buffer.from(read(content, file).replace(from, to)));
  }
  await edit(content);
  await openForm(page, "Behandelingen", "Filler");
  await setPrice(page, 0, "300");
  await save(page);
  await openForm(page, "Praktijk", "Praktijkgegevens");
  await fill(page, { name: "De Linde" });
  await save(page);

  const step = page.getByRole("group", { name: "Formulier" }).getByText("npx --no praktijksite init");
  await openForm(page, "Pagina’s", "Blog");
  await expect(step).toBeVisible();
  await expect(preview(page).getByText("Voldoende slaap").first()).toBeVisible();
  await leaveForm(page);
  await addEntry(page, "Artikels");
  await expect(step).toBeVisible();
  expect(await refusedSave(page)).toContain("npx --no praktijksite init");
  await copyBack(page, content);
  expect(readFolder(content)).toEqual(expected);
});

test("saving every file unchanged changes no byte", async ({ page, edit }) => {
  const content = contentWith({
    "closures.yaml": { closures: [{ from: "21/07/2099", until: "2099-07-30", cover: "Bel 1733." }] },
    "redirects.yaml": { redirects: [{ from: "/oud", to: "/contact" }] },
    "pages/vision.yaml": {
      text: "2016. Diploma.\n\n2019. *Eigen* __praktijk__.\n\n1. een\n5. vijf\n\n•\tgeplakt <https://a.test>",
    },
    "extra/annuleren.yaml": () =>
      "\uFEFF# Met de hand\r\ntitle:   'Annuleren'\r\ntext: >\r\n    Bel ons\r\n    op tijd.\r\n\r\n",
  });
  const before = readFolder(content);
  await edit(content);
  let saved = 0;
  for (const section of ["Praktijk", "Behandelingen", "Artikels", "Pagina’s", "Extra pagina’s"]) {
    await openSection(page, section);
    const count = Number(/\d+/.exec(await page.getByRole("treeitem", { name: section, exact: true }).innerText()));
    for (let row = 0; row < count; row++, saved++) {
      await page.getByRole("row").nth(row).click();
      await expect(preview(page).getByRole("main")).toBeAttached();
      if (section === "Praktijk" && row) await button(page, "Uitvouwen").first().click();
      // Sveltia saves only after a change, and a closing space is none.
      const first = page.getByRole("group", { name: "Formulier" }).getByRole("textbox").first();
      await first.fill(`${await first.inputValue()} `);
      // Draws every long text, which is when the text editor would respell it.
      await page.evaluate(async () => {
        const undrawn = () => document.querySelector("[data-mode=edit] .placeholder");
        while (undrawn()) {
          undrawn().scrollIntoView();
          await new Promise((resolve) => setTimeout(resolve, 30));
        }
      });
      await save(page);
    }
  }
  expect(saved).toBe([...before.keys()].filter((file) => file.endsWith(".yaml")).length);
  await copyBack(page, content);
  expect(readFolder(content)).toEqual(before);
});
