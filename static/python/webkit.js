// From iOS 18.3.1, WebAssembly's garbage collection (wasm-gc) crashes Pyodide as it boots: WebKit
// bug 293113. Pyodide needs it only for two small helpers, and has JavaScript to stand in for each
// where it does not compile, as before Safari 18.2. In WebKit we see to it that they do not.

/** What each of the two helpers exports. */
const GC_HELPERS = ["JsvError_Check", "trampoline_call"];

/**
 * Every browser on iOS is WebKit. So is a Mac's Safari, which a worker cannot tell from an iPad's.
 * @param {string} userAgent
 */
export const isWebKit = (userAgent) =>
  userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/");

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
