// Keys that work anywhere on the page. Those of the board itself are in board/input.js.
import { go } from "../modes/moves.js";
import { isArriving, isHome, mode, puzzle } from "../state/current.js";

/** Whether the key meant anything. @param {KeyboardEvent} event */
function takeShortcut({ key, shiftKey }) {
  const letter = key.toLowerCase();
  if (letter === "z" && !shiftKey) go(-1);
  else if (letter === "z" || letter === "y") go(1);
  else return false;
  return true;
}

/** Whether the key meant anything. @param {KeyboardEvent} event */
function takeKey(event) {
  if (event.ctrlKey || event.metaKey) return takeShortcut(event);
  return mode.value === "play" && puzzle.value.player.key?.(event.key);
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isTyping = target.matches("dialog *, select, input:not([type=range], [type=checkbox])");
    if (isTyping || isHome.value || isArriving.value) return;
    if (event.defaultPrevented || event.altKey || !event.key) return;
    if (takeKey(event)) event.preventDefault();
  });
}
