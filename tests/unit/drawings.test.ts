import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import sharp from "sharp";
import { expect, test } from "vitest";
import { sceneDrawings, zoneDrawings } from "../../src/content/drawings.ts";
import { gums } from "../../src/illustrations/palette.ts";
import { Scene } from "../../src/illustrations/Scene.tsx";
import { ZoneMark, ZonePicture } from "../../src/illustrations/zones.tsx";

const markup = (Drawing, name) => renderToStaticMarkup(createElement(Drawing, { name }));

test.each([
  ["scene", Scene, sceneDrawings],
  ["zone", ZonePicture, zoneDrawings],
])("every %s has a drawing of its own", (_, Drawing, labels) => {
  const names = Object.keys(labels);
  expect(new Set(names.map((name) => markup(Drawing, name))).size).toBe(names.length);
});

test.each(["rug", "buik", "handen", "handpalm", "neutraal"])("the zone %s is not drawn on the face", (name) => {
  expect(markup(ZonePicture, name)).not.toContain("#face");
});

test("only the neutral zone marks nothing", () => {
  expect(Object.keys(zoneDrawings).filter((name) => !markup(ZoneMark, name))).toEqual(["neutraal"]);
});

test("a gummy smile shows gums", () => {
  expect(markup(ZonePicture, "tandvlees")).toContain(gums);
});

test.each(["spierontspanner", "filler", "skin-booster", "prp", "peeling", "needling", "licht", "neutraal"])(
  "the scene %s stands in the middle of its square",
  async (name) => {
    const { info } = await sharp(Buffer.from(markup(Scene, name)))
      .trim()
      .toBuffer({ resolveWithObject: true });
    const centre = [info.width / 2 - info.trimOffsetLeft, info.height / 2 - info.trimOffsetTop];
    for (const coordinate of centre) expect(Math.abs(coordinate - 120)).toBeLessThanOrEqual(1);
  },
);
