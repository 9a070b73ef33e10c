// Runs before Sveltia and the schemas load.
import { z } from "zod";

// The security policy allows no generated code.
z.config({ jitless: true });

// Sveltia follows the browser's language and has no option for it.
Object.defineProperties(navigator, { language: { value: "nl" }, languages: { value: ["nl"] } });

// Its fade between screens takes no clicks, and holds up each form and its preview.
Object.defineProperty(document, "startViewTransition", { value: undefined });
