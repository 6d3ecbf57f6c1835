// Runs Python 3.11 or later with the given arguments, whatever it is called on this system.
import { spawnSync } from "node:child_process";

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Gridproof needs Node 20 or later; this is Node ${process.versions.node}.`);
  process.exit(1);
}

const names = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
const recent = ["-c", "import sys; sys.exit(sys.version_info < (3, 11))"];
const python = names.find((name) => spawnSync(name, recent).status === 0);
if (!python) {
  console.error("Gridproof needs Python 3.11 or later, and found none on PATH.");
  process.exit(1);
}

// Ctrl-C reaches Python too; wait for it to finish.
process.on("SIGINT", () => {});
process.exit(spawnSync(python, process.argv.slice(2), { stdio: "inherit" }).status ?? 1);
