import type { z } from "zod";
import * as pages from "./schemas/pages.ts";
import { closures, practice } from "./schemas/practice.ts";
import { treatment } from "./schemas/treatment.ts";

/** The files that every content folder has. Beside them stands one file per treatment. */
export const fixedFiles = {
  practice: { file: "practice.yaml", schema: practice },
  closures: { file: "closures.yaml", schema: closures },
  home: { file: "pages/home.yaml", schema: pages.home },
  vision: { file: "pages/vision.yaml", schema: pages.vision },
  consultation: { file: "pages/consultation.yaml", schema: pages.consultation },
  treatmentsPage: { file: "pages/treatments.yaml", schema: pages.treatmentsPage },
  blog: { file: "pages/blog.yaml", schema: pages.blog },
  faq: { file: "pages/faq.yaml", schema: pages.faq },
  contact: { file: "pages/contact.yaml", schema: pages.contact },
  privacy: { file: "pages/privacy.yaml", schema: pages.privacy },
};

export const treatmentSlug = (file: string) => /^treatments\/([a-z][a-z0-9-]*)\.yaml$/.exec(file)?.[1];

export function schemaFor(file: string): z.ZodType | undefined {
  return treatmentSlug(file) ? treatment : Object.values(fixedFiles).find((fixed) => fixed.file === file)?.schema;
}

const usualOrder = ["spierontspanner", "filler", "skin-booster", "prp"].map((slug) => `treatments/${slug}.yaml`);

/** The four usual treatments first, then any others by name. */
export function treatmentFiles(files: string[]): string[] {
  const others = files.filter((file) => treatmentSlug(file) && !usualOrder.includes(file));
  return [...usualOrder.filter((file) => files.includes(file)), ...others.sort()];
}
