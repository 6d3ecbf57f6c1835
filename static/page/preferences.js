// The theme, and whether colours carry their symbols.
import { byId } from "./dom.js";
import { load, save } from "./storage.js";

/** @param {import("../board/view.js").BoardView} view */
export function setUpPreferences(view) {
  const chosen = load("preferences", (it) => it instanceof Object) ?? {};
  const apply = () => {
    document.documentElement.dataset.theme = chosen.theme ?? "";
    view.symbols = byId("symbols").checked = Boolean(chosen.symbols);
    view.redraw();
  };
  /** @param {object} change */
  const choose = (change) => {
    save("preferences", Object.assign(chosen, change));
    apply();
  };
  byId("theme").onclick = () => {
    const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
    choose({ theme: dark ? "light" : "dark" });
  };
  byId("symbols").onchange = () => choose({ symbols: byId("symbols").checked });
  apply();
}
