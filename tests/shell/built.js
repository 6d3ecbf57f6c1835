// Stands in for the build: it is static/built.js, and the hooks that say so and that compile JSX.
import { readFileSync } from "node:fs";

const sharedData = (name) =>
  JSON.parse(readFileSync(new URL(`../../py/solvers/${name}`, import.meta.url), "utf8"));

export const palette = ["#000000", "#ff0000", "#ffff00", "#0000ff"];
export const base = "http://localhost/site/static/";
export const release = "this";
export const files = {};
export const games = sharedData("games.json");
export const shippedPacks = sharedData("../../levels/index.json");
export const measures = sharedData("measures.json");

export const resolve = (specifier, context, next) =>
  next(specifier.endsWith("/built.js") ? import.meta.url : specifier, context);

export async function load(url, context, next) {
  if (!url.endsWith(".jsx")) return next(url, context);
  const { transform } = await import("esbuild");
  const options = { loader: "jsx", jsx: "automatic", jsxImportSource: "preact" };
  const { code } = await transform(readFileSync(new URL(url), "utf8"), options);
  return { format: "module", source: code, shortCircuit: true };
}
