import type { z } from "zod";
import type { fixedFiles } from "./files.ts";
import type { Facts, GeneralFacts } from "./placeholders.ts";
import type { Route } from "./routes.ts";
import type { treatment } from "./schemas/treatment.ts";

export type Treatment = z.output<typeof treatment> & { slug: string };
export type Zone = Treatment["zones"][number];
export type WarningSigns = Treatment["warningSigns"];

/** The content folder, parsed. */
export type Content = { [Key in keyof typeof fixedFiles]: z.output<(typeof fixedFiles)[Key]["schema"]> } & {
  treatments: Treatment[];
};

/** Plain texts have their placeholders filled; Markdown takes them from `facts` when it is rendered. */
export type Site = Content & { facts: Facts & GeneralFacts; routes: Route[] };

/** The law wants the official title wherever the doctor is introduced. */
export const nameAndTitle = ({ name, title }: Site["practice"]["doctor"]) => (title ? `${name}, ${title}` : name);
