// The rules come with the page, but as plain data: taking them up takes time that the first screen needs.
import { allMarked, markOf } from "./marks.ts";

const [holder] = allMarked("prefetch");
const rules = document.createElement("script");

rules.type = "speculationrules";
rules.text = markOf(holder as Element, "prefetch");
document.head.append(rules);
