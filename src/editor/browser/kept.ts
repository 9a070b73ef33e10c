import { settings } from "./settings.ts";

/** A value that this browser keeps for this repository. */
export function kept<Value>(name: string) {
  const key = `praktijksite.${name}.${Object(settings.backend).repo}`;
  return {
    get: (): Value | undefined => JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined,
    set(value: Value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // A full store may not make a save that succeeded look failed.
        localStorage.removeItem(key);
      }
    },
  };
}
