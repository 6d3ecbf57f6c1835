// From iOS 18.3.1, WebAssembly's garbage collection (wasm-gc) crashes Pyodide as it boots: WebKit
// bug 293113. Pyodide needs it only for two small helpers, and has JavaScript to stand in for each
// where it does not compile, as before Safari 18.2. On iOS we see to it that they do not.

/** What each of the two helpers exports. */
const GC_HELPERS = ["JsvError_Check", "trampoline_call"];

/**
 * An iPad calls itself a Mac. Only the page can tell, since a worker has no `maxTouchPoints`.
 * @param {Navigator} navigator
 */
export const isIos = ({ userAgent, maxTouchPoints }) =>
  /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);

/** @param {WebAssembly.Module} module */
function unlessGcHelper(module) {
  if (WebAssembly.Module.exports(module).some(({ name }) => GC_HELPERS.includes(name))) {
    throw new WebAssembly.CompileError("wasm-gc is not safe on iOS");
  }
  return module;
}

/** Call it before importing Pyodide, which compiles the first helper at once. */
export function refuseWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes).then(unlessGcHelper);
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => unlessGcHelper(new Module(bytes)),
  });
}
