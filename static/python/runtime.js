// Boots Pyodide on the site's own bundles, in place of its standard library and its installer.

/** @typedef {(name: string) => any} Files What download.js gives for a name, or its promise. */

const FOLDER = "/bundles";
// A tar file is made of blocks: for each file a header, and then its contents.
const BLOCK = 512;
// Where the fields of a header lie, in the ustar format. The size is written in octal.
const NAME = { from: 0, length: 100 };
const SIZE = { from: 124, length: 12 };
const PREFIX = { from: 345, length: 155 };
// A zip file with nothing in it, since Pyodide must have one.
const NO_LIBRARY = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));

const decoder = new TextDecoder();

/**
 * @param {Uint8Array} header
 * @param {{ from: number, length: number }} field
 */
function textOf(header, { from, length }) {
  const [text] = decoder.decode(header.subarray(from, from + length)).split("\0");
  return text;
}

/**
 * @param {any} system Emscripten's.
 * @param {ArrayBuffer} tar
 */
function unpack(system, tar) {
  const bytes = new Uint8Array(tar);
  const made = new Set();
  let at = 0;
  // Blocks of zeros end the file.
  while (bytes[at]) {
    const header = bytes.subarray(at, at + BLOCK);
    const path = [FOLDER, textOf(header, PREFIX), textOf(header, NAME)].join("/");
    const size = Number.parseInt(textOf(header, SIZE), 8);
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) system.mkdirTree(parent);
    made.add(parent);
    at += BLOCK;
    system.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
}

/**
 * Pyodide has no option for its two requests to be answered from memory.
 * @param {Files} file
 */
function answerRequests(file) {
  /**
   * @param {unknown} _
   * @param {WebAssembly.Imports} imports
   */
  async function instantiateStreaming(_, imports) {
    const module = await file("wasm");
    // Pyodide would only log this failure, and then wait for ever.
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(reportError) };
  }
  Object.assign(WebAssembly, { instantiateStreaming });
  globalThis.fetch = async () => new Response(NO_LIBRARY);
}

/**
 * @param {typeof import("pyodide").loadPyodide} load
 * @param {import("pyodide").PyodideConfig} options
 * @param {Files} file
 * @param {ArrayBuffer | Uint8Array} [earlier] The `snapshot` of an earlier boot, to go on from.
 */
export async function boot(load, options, file, earlier) {
  answerRequests(file);
  const pyodide = await load({
    ...options,
    ...(earlier ? { _loadSnapshot: earlier } : { _makeSnapshot: true }),
    stdLibURL: "memory://library",
    env: { PYTHONPATH: FOLDER },
    async fsInit(system) {
      for (const name of ["stdlib", "solvers"]) unpack(system, await file(name));
    },
  });
  /** @type {(name: string, details: string, report?: Function, bytes?: Uint8Array) => string} */
  const handle = pyodide.pyimport("solvers.worker.handle");
  if (!earlier) pyodide.pyimport("solvers.worker.prepare")();
  // Now, because a snapshot cannot hold a compiled package.
  /** @type {Uint8Array<ArrayBuffer> | null} */
  const snapshot = earlier ? null : /** @type {any} */ (pyodide).makeMemorySnapshot();
  const bundles = pyodide.pyimport("solvers.bundles");

  /**
   * @param {string} name
   * @param {ArrayBuffer} tar
   */
  function install(name, tar) {
    unpack(pyodide.FS, tar);
    bundles.arrived(name);
  }
  return { python: { pyodide, handle, install }, snapshot };
}
