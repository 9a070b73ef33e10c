/** How a photo is cut: to 5:6 from the top, not at all, or as a small mark. */
export type PhotoFrame = "portrait" | "whole" | "logo";

/** `name` is the file's path below `images/`. */
export type PhotoRef = { name: string; frame: PhotoFrame };

/** The editor stores a name with `/images/` before it. */
export const photoName = (typed: string) => typed.replaceAll("\\", "/").replace(/^(?:.*?\/)??images\/|^\//, "");

export const photoKey = ({ name, frame }: PhotoRef) => `${frame}:${name}`;
