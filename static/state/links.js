// A link holds a board and what its sender saw; see docs/formats.md. Unpacking it here lets the
// board be drawn before Python has loaded. The limits are those of solvers/formats/links.py.
import { measures } from "../built.js";
import { Refusal } from "../python/client.js";

/**
 * @typedef {object} View
 * @property {import("../types.js").Mode} [mode]
 * @property {unknown[]} [moves] In play, those made; in an answer, the solution on show.
 * @property {unknown[]} [played] In an answer to a position, the moves that led there.
 * @property {number} [track]
 * @property {number} [step]
 */

const MAX_LINK = measures.links.max_characters;
const MAX_UNPACKED = measures.links.max_unpacked_bytes;
const MODES = /** @type {const} */ (["play", "answer", "edit"]);
export const LINK = /#v(\d{1,3})\.([\w-]*)((?:&\w+(?:=[\w-]*)?)*)/;
const TOO_LARGE = "The puzzle is too large for a link; save it as JSON instead.";

/** @param {unknown} value */
async function pack(value) {
  const text = new Blob([JSON.stringify(value)]);
  if (text.size >= MAX_UNPACKED) throw new Refusal(TOO_LARGE);
  const stream = text.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (digits.length > MAX_LINK) throw new Refusal(TOO_LARGE);
  return digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  const digits = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Blob([Uint8Array.from(digits, (digit) => digit.charCodeAt(0))]);
  const reader = bytes.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value, { stream: true });
    if (text.length > MAX_UNPACKED) {
      throw new Refusal(`The link unpacks to more than the limit of ${MAX_UNPACKED / 1e6} MB.`);
    }
  }
  // An object with this key cannot be turned into text, and would stop the page at every visit.
  if (JSON.stringify(JSON.parse(text)).includes('"toString":')) throw new TypeError("not plain");
  return JSON.parse(text);
}

/**
 * The fragment. It holds all of the document, a setter's design too.
 * @param {import("../types.js").PuzzleDocument} document
 * @param {View} view
 */
export async function writeLink(document, { mode, moves, played, track, step }) {
  /** @param {unknown[]} [list] */
  const packed = (list) => (list?.length ? pack(list) : undefined);
  const fields = { mode, moves: await packed(moves), played: await packed(played), track, step };
  const view = Object.entries(fields).filter(([, value]) => value !== undefined);
  const board = `#v1.${await pack({ version: 1, ...document })}`;
  return [board, ...view.map((field) => field.join("="))].join("&");
}

/**
 * @param {string} text Has a match of LINK.
 * @returns {Promise<View & { document: any }>}
 */
export async function readLink(text) {
  const [, version, packed, rest] = text.match(LINK) ?? [];
  if (version !== "1") {
    throw new Refusal(`The link has format version ${version}; this release reads version 1.`);
  }
  const view = new URLSearchParams(rest);
  const whole = (/** @type {string} */ name) =>
    /^\d{1,9}$/.test(view.get(name) ?? "") ? Number(view.get(name)) : undefined;
  const list = async (/** @type {string} */ name) =>
    view.has(name) ? [...(await unpack(view.get(name) ?? ""))] : undefined;
  try {
    const mode = MODES.find((name) => name === view.get("mode"));
    return {
      document: await unpack(packed),
      mode,
      moves: await list("moves"),
      played: await list("played"),
      track: whole("track"),
      step: whole("step"),
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("The link is damaged or cut short. Copy the whole of it.");
  }
}
