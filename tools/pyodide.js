// Runs a Python script inside Pyodide, with the project mounted as the working directory:
//   node tools/pyodide.js SCRIPT [ARGUMENT ...]
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

// Bytecode is smaller without the columns that tracebacks underline.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const root = fileURLToPath(new URL("..", import.meta.url));
pyodide.FS.mkdirTree("/project");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, "/project");
pyodide.globals.set("arguments", pyodide.toPy(process.argv.slice(2)));
process.exitCode = pyodide.runPython(`
import os, runpy, sys
os.chdir("/project")
sys.argv, sys.dont_write_bytecode, status = arguments, True, 0
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
except SystemExit as stop:
    status = int(stop.code or 0)
except Exception:  # uncaught, node would print all of Pyodide's source with it
    sys.excepthook(*sys.exc_info())
    status = 1
status
`);
