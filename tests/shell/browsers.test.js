// All that we ship works in the oldest browsers that we name, going by MDN's tables.
// Features are found by their names, so a name that an older feature shares is taken for that one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { transformSync } from "esbuild";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 112, firefox: 115 };
const SHIPPED = ["static", "tools/manual-theme", "py/solvers/render"];

/** Where a browser lacks one of these, nothing is lost. */
const OPTIONAL = [
  // Each means nothing on some devices.
  /^(cursor|resize|text-size-adjust|-webkit-tap-highlight-color|-webkit-touch-callout)\b/,
  // A browser without it has nothing to turn off.
  /^overflow-anchor\b/,
  // Other fonts follow it.
  /^font-family: ui-monospace$/,
  // The page asks whether it is there.
  /^navigator\.share$/,
  // A booklet fits its paper without them: see tests/e2e/test_browser_gaps.py.
  /^(@page|size)$/,
  // In a booklet: one stands beside its prefixed form, and the other only evens a title's lines.
  /^(print-color-adjust|text-wrap)\b/,
];

/** esbuild adds the prefixes that the styles need. */
function isSupported(statement, version) {
  const { version_added: added, version_removed: removed, flags, alternative_name } = statement;
  if (!added || flags || alternative_name) return false;
  const isRemoved = removed && Number.parseFloat(removed) <= version;
  return Number.parseFloat(added.replace("≤", "")) <= version && !isRemoved;
}

const isOldEnough = ({ __compat: { support } }) =>
  Object.entries(OLDEST).every(([browser, version]) =>
    [support[browser]].flat().some((statement) => isSupported(statement, version)),
  );

/** Every feature at any depth under these tables, by its name. */
function byName(...tables) {
  const found = new Map();
  for (const table of tables) {
    for (const [name, feature] of Object.entries(table)) {
      if (name === "__compat") continue;
      if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
      tables.push(feature);
    }
  }
  return found;
}

const cssTypes = byName(css.types);
const scriptNames = byName(api, javascript.builtins);
// Our own objects have methods too, so only the names of these are looked for.
const commonMethods = byName(
  ...[api.Element, api.HTMLElement, api.HTMLDialogElement, api.HTMLInputElement, api.PointerEvent],
  ...[api.CanvasRenderingContext2D, api.Blob, api.Response, api.IDBObjectStore],
  ...["Array", "Map", "Set", "String", "Uint8Array"].map((name) => javascript.builtins[name]),
);
const globals = { ...api.Window, ...api, ...javascript.builtins };
const INSTANCES = { document: api.Document, navigator: api.Navigator, window: api.Window };

/** Each use in a style sheet: how it is written, and the features that it may be. */
function* usesInStyle(source) {
  const text = source.replace(/\/\*.*?\*\/|"[^"]*"/gs, "");
  for (const [, head] of text.matchAll(/([^{};]+)\{/g)) {
    const rule = head.match(/@([\w-]+)/)?.[1];
    if (rule) yield [`@${rule}`, [css["at-rules"][rule]]];
    for (const [, name] of head.matchAll(rule ? /\(([\w-]+)/g : /:([\w-]+)/g)) {
      yield rule
        ? [`(${name})`, [css["at-rules"][rule]?.[name]]]
        : [`:${name}`, [css.selectors[name]]];
    }
  }
  for (const [, property, value] of text.matchAll(/([\w-]+):([^{};]+)[;}]/g)) {
    yield [property, [css.properties[property]]];
    for (const [, name] of value.matchAll(/([\w-]+)\(/g)) yield [`${name}()`, cssTypes.get(name)];
    for (const [, unit] of value.matchAll(/\d([a-z]+)/g)) yield [unit, [css.types.length[unit]]];
    for (const [word] of value.matchAll(/[\w-]+/g)) {
      yield [`${property}: ${word}`, [css.properties[property]?.[word]]];
    }
  }
}

/** The same for a script. Its syntax is left to esbuild, which rewrites what is too new. */
function* usesInScript(source) {
  const { code } = transformSync(source, { loader: "jsx", minifyWhitespace: true });
  const text = code.replace(/"[^"]*"/g, '""');
  for (const [, name] of text.matchAll(/\.(\w+)\(/g)) {
    if (commonMethods.has(name)) yield [`.${name}()`, scriptNames.get(name)];
  }
  for (const [, name] of text.matchAll(/(?<![\w.])(\w+)[(.]/g)) {
    const isOwn = new RegExp(`(function|class|const|let) ${name}\\b|[{,(]${name}[,})=]`).test(text);
    if (!isOwn) yield [name, [globals[name]]];
  }
  for (const [whole, owner, name] of text.matchAll(/(?<![\w.])(\w+)\.(\w+)/g)) {
    const members = INSTANCES[owner] ?? (/^[A-Z]/.test(owner) ? globals[owner] : undefined);
    yield [whole, [members?.[`${name}_static`] ?? members?.[name]]];
  }
}

function tooNew(uses) {
  const found = new Set();
  for (const [written, candidates = []] of uses) {
    const features = candidates.filter((feature) => feature?.__compat);
    if (OPTIONAL.some((pattern) => pattern.test(written))) continue;
    if (features.length && !features.some(isOldEnough)) found.add(written);
  }
  return [...found];
}

test("newer features are recognised, and older ones are not", () => {
  const style = "a:has(b):is(c) { color: light-dark(red, blue); top: 1rlh; field-sizing: content }";
  assert.deepEqual(tooNew(usesInStyle(style)).slice(0, 4), [
    ":has",
    "light-dark()",
    "rlh",
    "field-sizing",
  ]);
  const script = "a.toSorted().isSubsetOf(b); requestIdleCallback(f); Object.groupBy(a, f)";
  assert.deepEqual(tooNew(usesInScript(script)), [
    ".isSubsetOf()",
    ".groupBy()",
    "requestIdleCallback",
    "Object.groupBy",
  ]);
});

test("no style or script needs a newer browser than we name", () => {
  const paths = SHIPPED.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const faults = [];
  for (const path of [...paths, "tools/service-worker.js"]) {
    if (!/\.(css|jsx?)$/.test(path)) continue;
    const usesIn = path.endsWith(".css") ? usesInStyle : usesInScript;
    const needed = tooNew(usesIn(readFileSync(path, "utf8")));
    faults.push(...needed.map((use) => `${path}: ${use}`));
  }
  assert.deepEqual(faults, []);
});
