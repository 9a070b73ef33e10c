/** Makes `shown` like `wanted`. What is the same stays, and with it the scroll position and each open answer. */
export function morph(shown: Element, wanted: Element) {
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [index, node] of news.entries()) {
    const old = olds[index];
    if (!old) shown.append(node);
    else if (old.isEqualNode(node)) continue;
    // Not `instanceof`: these nodes are of another window.
    else if (old.nodeName === node.nodeName && "attributes" in node) morph(old as Element, node as Element);
    else old.replaceWith(node);
  }
  for (const old of olds.slice(news.length)) old.remove();
}
