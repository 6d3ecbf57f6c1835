// The build writes built.js. Paths are relative to `base`.
export interface Asset {
  path: string;
  bytes: number;
}
export const base: string;
export const runtime: Record<"loader" | "glue" | "wasm" | "stdlib", Asset>;
/** Wheels, by the name of the module that they provide. */
export const packages: Record<string, Asset>;
export const lock: import("pyodide").Lockfile;
export const palette: string[];
