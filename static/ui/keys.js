// Keys that work anywhere on the page. Those of the board itself are in board/input.js.
import { go } from "../modes/moves.js";
import { isArriving, mode, puzzle } from "../state/current.js";

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isTyping = target.matches("dialog *, select, input:not([type=range], [type=checkbox])");
    if (isTyping || isArriving.value) return;
    if (event.defaultPrevented || event.altKey || !event.key) return;
    if (event.ctrlKey || event.metaKey) {
      const way = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
      if (!way) return;
      go(way);
    } else if (mode.value !== "play" || !puzzle.value.player.key?.(event.key)) return;
    event.preventDefault();
  });
}
