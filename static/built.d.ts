// The build writes built.js. Paths are relative to `base`.
export interface Asset {
  path: string;
  bytes: number;
}
export const base: string;
export const scripts: Record<"loader" | "glue", Asset>;
/** "wasm", and the bundles of Python modules; see tools/bundles.py. */
export const files: Record<string, Asset>;
export const lock: import("pyodide").Lockfile;
/** Of the Python package; see solvers/core/release.py. */
export const release: string;
export const palette: string[];
/** The limits and lengths that the page shares with Python. */
export const measures: typeof import("../py/solvers/measures.json");
/** A row of py/solvers/games.json; core/games.py says what its fields mean. */
export interface Game {
  title: string;
  puzzle: string;
  fields: Record<string, unknown>;
  implied?: Record<string, unknown>;
  size?: number[];
}
/** levels/index.json */
export const shippedPacks: { name: string; title: string; game: string; text: string }[];
export const games: Record<string, Game>;
