import { contentWith } from "../support/content.ts";
import {
  addEntry,
  addItem,
  button,
  checks,
  expect,
  field,
  fill,
  leaveForm,
  openForm,
  preview,
  read,
  save,
  setPrice,
  test,
} from "../support/editor.ts";
import { copyBack } from "../support/editor-folder.ts";
import { grownPractice } from "../support/grown-practice.ts";

test.slow();
test.afterEach(({ outside }) => expect(outside).toEqual([]));

const scrolled = (page) =>
  preview(page)
    .locator("html")
    .evaluate(({ scrollTop }) => scrollTop);
const enter = async (page, keyPath) => (await field(page, keyPath)).getByRole("textbox").first().click();

test("the preview is the real page, follows her field, and names a mistake above the last good page", async ({
  page,
  context,
  edit,
  sampleUrl,
}) => {
  await edit(contentWith());
  await openForm(page, "Behandelingen", "Filler");
  const heading = preview(page).getByRole("heading", { level: 1 });
  await expect(heading).toHaveText("Filler");
  const real = await context.newPage();
  await real.setViewportSize(await heading.evaluate(() => ({ width: innerWidth, height: innerHeight })));
  await real.goto(`${sampleUrl}/behandeling/filler`);
  // The width of the words shows that the fonts are the same.
  async function look(heading) {
    await document.fonts.ready;
    const words = document.createRange();
    words.selectNodeContents(heading);
    return [
      document.querySelector("main").textContent,
      getComputedStyle(heading).color,
      words.getBoundingClientRect().width,
    ];
  }
  await expect.poll(() => heading.evaluate(look)).toEqual(await real.getByRole("heading", { level: 1 }).evaluate(look));
  await real.close();

  await setPrice(page, 4, "275");
  const chin = preview(page)
    .getByRole("listitem")
    .filter({ hasText: /^Kin\D*275\seuro/ });
  await expect(chin).toBeInViewport();
  await expect.poll(() => chin.locator("img").evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
  await fill(page, { "zones.4.price": "veel" });
  await expect(checks(page)).toContainText(/Zone ‘Kin’, Richtprijs"veel" is geen/);
  await expect(chin).toBeVisible();
  await fill(page, { "zones.4.price": "275" });

  await enter(page, "sections.unsuitable");
  await expect(preview(page).getByText("Sterk verslapte huid")).toBeInViewport();
  await preview(page)
    .locator("html")
    .evaluate((html) => html.scrollTo(0, 300));
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" Gratis");
  await expect(checks(page)).toContainText(/Niet geschikt voor"gratis" klinkt als reclame/i);
  await expect(preview(page).getByRole("main")).toContainText("voorwaarden. Gratis");
  expect(await scrolled(page)).toBe(300);
  await checks(page).getByRole("link", { name: "Nagelezen door de arts" }).click();
  await expect(await field(page, "reviewed")).toBeInViewport();
  await leaveForm(page);

  // An empty field has no place yet, so it is found as she types.
  await openForm(page, "Praktijk", "Praktijkgegevens");
  await enter(page, "urgentPhone");
  await page.keyboard.type("0470 12 34 56");
  await expect(
    preview(page)
      .getByRole("main")
      .getByText(/0470.12.34.56/)
      .first(),
  ).toBeInViewport();
  await leaveForm(page);

  await openForm(page, "Praktijk", "Sluitingen");
  await addItem(page, "closures");
  await fill(page, {
    "closures.0.from": "21/07/2020",
    "closures.0.until": "30/07/2020",
    "closures.0.cover": "Bel 1733.",
  });
  await addItem(page, "announcements");
  await fill(page, {
    "announcements.0.title": "Wij verhuizen",
    "announcements.0.from": "1/1/2099",
    "announcements.0.until": "2/1/2099",
  });
  await expect(
    preview(page)
      .getByText(/gesloten van dinsdag 21 juli 2020/)
      .first(),
  ).toBeVisible();
  await expect(preview(page).getByText("Wij verhuizen")).toBeInViewport();
  await expect(checks(page)).toContainText("30/07/2020 is voorbij");
});

test("on a phone the preview takes the form's place, with her photos, her draft and the answer that she edits", async ({
  page,
  edit,
}) => {
  await edit(await grownPractice());
  await openForm(page, "Pagina’s", "Contact");
  const widths = () =>
    preview(page)
      .locator("img")
      .evaluateAll((images) =>
        images.map((image) => (image.loading === "lazy" ? image.src.startsWith("blob:") : image.naturalWidth > 0)),
      );
  await expect.poll(widths).toEqual([true, true, true, true]);
  await leaveForm(page);
  await openForm(page, "Behandelingen", /ontwerp$/);
  await expect(checks(page)).toContainText(/Dit is een ontwerp.*Samenvatting/);
  await expect(preview(page).getByRole("heading", { level: 1 })).toBeVisible();
  await leaveForm(page);

  await openForm(page, "Pagina’s", "FAQ");
  await page.setViewportSize({ width: 390, height: 844 });
  await (await field(page, "questions")).getByRole("button", { name: "Uitvouwen", exact: true }).nth(4).click();
  await fill(page, { "questions.4.text": "Een nieuw antwoord." });
  await button(page, "Voorbeeld").click();
  await expect(preview(page).getByText("Een nieuw antwoord.")).toBeInViewport();
});

const fromWord = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p { font-family: Aptos }</style></head><body>
<p class=MsoNormal><b>Let op:&nbsp;</b>twee<span style="color:red">&nbsp;regels</span>.<o:p></o:p></p>
${[
  ["·", 1, "Geen sauna"],
  ["o", 2, "ook geen <i>stoombad</i>"],
  ["·", 1, "Geen sport"],
]
  .map(
    ([
      sign,
      level,
      text,
    ]) => `<p class=MsoListParagraph style='text-indent:-18.0pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${sign}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>`,
  )
  .join("\n")}
<table><tr><td>Maandag</td><td>9 uur</td></tr><tr><td>Dinsdag</td><td>10 uur</td></tr></table>
<p class=MsoNormal><img src="https://elders.test/foto.png">Zie <a href="https://a.test/">de uitleg</a>.</p></body></html>`;

test("the toolbar and a paste from a word processor give the text that she means", async ({ page, edit }) => {
  const content = contentWith();
  await edit(content);
  await addEntry(page, "Extra pagina’s");
  await fill(page, { title: "Regels" });
  const [text, main] = [await field(page, "text"), preview(page).getByRole("main")];
  async function paste(data) {
    await fill(page, { text: "" });
    await text.getByRole("textbox").evaluate((box, data) => {
      const clipboardData = new DataTransfer();
      for (const entry of Object.entries(data)) clipboardData.setData(...entry);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, data);
  }
  async function style(name) {
    await button(text, "Tekststijlopties tonen").click();
    await page.getByRole("menuitemcheckbox", { name }).click();
    await expect(text.getByRole("textbox")).toBeFocused();
  }

  await fill(page, { text: "Vooraf" });
  await style("Tussentitel");
  await expect(main.getByRole("heading", { name: "Vooraf" })).toBeVisible();
  await style("Opsomming");
  await expect(main.getByRole("listitem").filter({ hasText: "Vooraf" })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+A");
  await button(text, "Cursief").click();
  await button(text, "Link").click();
  await page.getByRole("textbox", { name: "Adres" }).fill("/contact");
  await button(page, "Invoegen").click();
  await expect(main.locator('a[href="/contact"] em, em a[href="/contact"]')).toHaveText("Vooraf");

  await paste({ "text/plain": "2016. Diploma\r\n\r\n2019. Praktijk\r\n•\tEen {telefoon}\r\n•\tTwee" });
  await expect(text.getByRole("listitem")).toHaveText(["Een {telefoon}", "Twee"]);
  await expect(main).toContainText(/2016\. Diploma2019\. PraktijkEen 000/);

  await paste({ "text/plain": "Let op", "text/html": fromWord });
  await expect(main).toContainText("de uitleg");
  await save(page);
  await copyBack(page, content);
  expect(read(content, "extra/regels.yaml")).toContain(`text: |-
  **Let op:** twee regels.

  - Geen sauna
      - ook geen _stoombad_
  - Geen sport

  Maandag – 9 uur
  Dinsdag – 10 uur

  Zie [de uitleg](https://a.test/).
`);
});
