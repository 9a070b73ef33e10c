import { afterAll } from "vitest";
import { removeScratch } from "./content.ts";

// Vitest ends its workers without an exit event.
afterAll(removeScratch);
