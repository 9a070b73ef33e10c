import { allMarked, markOf } from "./marks.ts";

const [words] = allMarked("map-words");
const [button] = allMarked("map-url");

if (words && button) {
  button.onclick = () => {
    const frame = document.createElement("iframe");
    frame.src = markOf(button, "map-url");
    frame.title = markOf(button, "map-title");
    // A provider may hang, so the address stays in front until the map has come.
    frame.onload = () => (words.inert = true);
    words.before(frame);
    frame.focus();
  };
}
