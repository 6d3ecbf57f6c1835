// A plain script in old syntax, so that it runs in browsers too old for the rest.
// The versions are those that Pyodide supports, and that have all that is tested here.
if (
  !(
    window.WebAssembly &&
    window.DecompressionStream &&
    window.HTMLDialogElement &&
    "toSorted" in Array.prototype &&
    "roundRect" in CanvasRenderingContext2D.prototype
  )
) {
  document.documentElement.className = "too-old";
} else {
  // The app is about to show something else than the still page, unless that is the home page.
  document.documentElement.className = location.hash ? "starting elsewhere" : "starting";
}
