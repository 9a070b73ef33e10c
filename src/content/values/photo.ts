/** How a photo is cut: to 5:6 from the top, not at all, or as a small mark. */
export type PhotoFrame = "portrait" | "whole" | "logo";

/** `name` is the file's path below `images/`. */
export type PhotoRef = { name: string; frame: PhotoFrame };

/** The editor stores a name with `/images/` before it. */
export const photoName = (typed: string) => typed.replaceAll("\\", "/").replace(/^(?:.*?\/)??images\/|^\//, "");

export const photoKey = ({ name, frame }: PhotoRef) => `${frame}:${name}`;

// The owner's computer ignores case and accent encoding; the host that builds the site does not.
const comparable = (name: string) => name.normalize().toLowerCase();

/** Tells which of the files below `images/` a name means. */
export function photoLookup(files: string[]) {
  const byName = new Map([
    ...files.map((file) => [comparable(file), file] as const),
    ...files.map((file) => [file, file] as const),
  ]);
  // The name may come with the folder in which it stood on her computer.
  return (name: string) =>
    [name, comparable(name), comparable(name.replace(/.*\//, ""))].map((each) => byName.get(each)).find(Boolean);
}

export const missingPhoto = (name: string) =>
  `De foto "${name}" staat niet in de map images. Zet ze daar, of verbeter de naam.`;
