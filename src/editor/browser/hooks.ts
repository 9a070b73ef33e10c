// What the patches in ../node/patches.ts call.
import "./prepare.ts";

export { startCopy } from "./forms/values.ts";
export { announce, connect, loaded } from "./repository.ts";
export { commit } from "./saving/commit.ts";
