const slugOf = (title: string) =>
  title
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-");

/** Ids that the page frame and the drawings use. */
export const reservedIds = ["inhoud", "inleiding", "menu", "face", "website"];

/** Gives each item a fragment id from its title, unique in the list. */
export function withAnchors<Item extends { title: string }>(items: Item[]): (Item & { id: string })[] {
  const taken = new Set(reservedIds);
  return items.map((item, index) => {
    let id = slugOf(item.title) ?? "deel";
    while (taken.has(id)) id += `-${index + 1}`;
    taken.add(id);
    return { ...item, id };
  });
}
