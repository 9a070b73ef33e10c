export const slugFrom = (title: string) =>
  title
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-");

/** Ids that every page has. */
export const frameIds = ["inhoud", "inleiding", "menu"];

/** No title or file name may give one of these. Released anchors depend on this list, so it cannot grow. */
export const reservedIds = [...frameIds, "face", "website"];

/** Gives each item a fragment id from its title, unique in the list. */
export function withAnchors<Item extends { title: string }>(items: Item[]): (Item & { id: string })[] {
  const taken = new Set(reservedIds);
  return items.map((item, index) => {
    let id = slugFrom(item.title) ?? "deel";
    while (taken.has(id)) id += `-${index + 1}`;
    taken.add(id);
    return { ...item, id };
  });
}
