// Light or dark: the system's, until the user chooses.
import { prefer, preferences } from "../state/preferences.js";

export function switchTheme() {
  const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
  prefer({ theme: isDark ? "light" : "dark" });
}

export function followTheme() {
  preferences.subscribe(({ theme = "" }) => {
    document.documentElement.dataset.theme = theme;
  });
}
