// The manual follows the theme that was chosen in the page, or else the system's.
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function chosenTheme() {
  try {
    return JSON.parse(localStorage.getItem("gridproof:preferences")).theme;
  } catch {
    return ""; // nothing is stored, or storage is blocked
  }
}

function applyTheme() {
  const system = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosenTheme() || system;
}

applyTheme();
systemIsDark.addEventListener("change", applyTheme);
