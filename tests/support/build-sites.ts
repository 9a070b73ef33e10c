import { build, contentWith, live, sample } from "./content.ts";
import { grownPractice } from "./grown-practice.ts";

/** Builds the sites that most browser tests share, once per run. */
export default async function buildSites() {
  process.env.SAMPLE_SITE = build(sample);
  process.env.LIVE_SITE = build(contentWith(...live));
  process.env.GROWN_SITE = build(await grownPractice());
}
