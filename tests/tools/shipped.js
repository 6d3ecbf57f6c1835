// Runs inside_pyodide.py on the bundles in dist/, booted as the page's worker boots them.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";
import xz from "xz-decompress";
import { boot } from "../../static/python/runtime.js";

const bundles = new Map(
  readdirSync("dist/python", { recursive: true })
    .filter((path) => path.endsWith(".tar.xz"))
    .map((path) => [basename(path, ".tar.xz"), `dist/python/${path}`]),
);
const unpacked = new Map();
for (const [name, path] of bundles) {
  const stream = new xz.XzReadableStream(new Blob([readFileSync(path)]).stream());
  unpacked.set(name, await new Response(stream).arrayBuffer());
}
const read = (name) => unpacked.get(name);
const { snapshot } = await boot(loadPyodide, {}, read);
const { pyodide, install } = (await boot(loadPyodide, {}, read, snapshot)).python;

pyodide.FS.mkdirTree("/project");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "." }, "/project");
pyodide.FS.chdir("/project");
pyodide.runPython(readFileSync("tests/tools/inside_pyodide.py", "utf8"));
process.exitCode = pyodide.globals.get("main")(...process.argv.slice(2), (name) =>
  install(name, read(name)),
);
