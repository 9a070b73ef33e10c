import { type Settings, settingsFile } from "../settings.ts";

export const settings: Settings = await (await fetch(settingsFile)).json();
