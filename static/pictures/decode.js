// A picture file as pixels. The limits are those of solvers/pictures/limits.py.
import { clamp } from "../board/camera.js";
import { measures } from "../built.js";
import { Refusal } from "../python/client.js";

const MAX_BYTES = measures.pictures.max_bytes;
const MAX_PIXELS = measures.pictures.max_pixels;
const KEPT_PIXELS = measures.pictures.kept_pixels;
const TOO_LARGE = `The picture is over the limit of ${MAX_PIXELS / 1e6} million pixels.`;

// How each kind of file begins, and at which bytes a PNG states its size.
const PNG = { start: 0x89504e47, width: 16, height: 20, headerEnd: 24 };
const JPEG_START = 0xffd8;
// A JPEG is a row of segments, each a marker of two bytes and then its own length. The markers from
// the first to the last of these begin a frame, which states its size so many bytes in.
const MARKER_BYTES = 2;
const FRAME = { firstMarker: 0xffc0, lastMarker: 0xffc2, height: 5, width: 7, headerEnd: 9 };
// Red, green, blue and alpha.
const CHANNELS = 4;

/** @param {File} file */
export const isPicture = (file) =>
  file.type.startsWith("image/") ||
  /\.(png|jpe?g|gif|webp|bmp|avif|hei[cf]|tiff?|jxl)$/i.test(file.name);

/** @param {DataView} bytes */
function pixelsOfJpeg(bytes) {
  let at = MARKER_BYTES;
  while (at + FRAME.headerEnd < bytes.byteLength) {
    const marker = bytes.getUint16(at);
    if (marker < FRAME.firstMarker) return 0;
    if (marker <= FRAME.lastMarker) {
      return bytes.getUint16(at + FRAME.height) * bytes.getUint16(at + FRAME.width);
    }
    at += MARKER_BYTES + bytes.getUint16(at + MARKER_BYTES);
  }
  return 0;
}

/**
 * The pixels that a PNG or JPEG header declares, else 0. A small file can decode to gigabytes.
 * @param {DataView} bytes
 */
function declaredPixels(bytes) {
  if (bytes.byteLength < PNG.headerEnd) return 0;
  if (bytes.getUint32(0) === PNG.start) {
    return bytes.getUint32(PNG.width) * bytes.getUint32(PNG.height);
  }
  return bytes.getUint16(0) === JPEG_START ? pixelsOfJpeg(bytes) : 0;
}

/** On white, and shrunk by a whole factor if it is large. @param {ImageBitmap} bitmap */
function drawn(bitmap) {
  const factor = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / KEPT_PIXELS));
  const width = Math.ceil(bitmap.width / factor);
  const height = Math.ceil(bitmap.height / factor);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  ctx.fillStyle = "#ffffff";
  ctx.fillRect(0, 0, width, height);
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(bitmap, 0, 0, width, height);
  const { data } = ctx.getImageData(0, 0, width, height);
  return { canvas, pixels: new Uint8Array(data.buffer) };
}

/**
 * The file's bytes, and its picture both as a canvas and as pixels.
 * @param {Blob} file
 */
export async function decode(file) {
  if (file.size > MAX_BYTES) {
    throw new Refusal(`The picture is over the limit of ${MAX_BYTES / 1e6} MB.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("The file cannot be read.");
  });
  if (declaredPixels(new DataView(bytes)) > MAX_PIXELS) throw new Refusal(TOO_LARGE);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal(
      "The picture is damaged, or of a kind that this browser cannot open. PNG and JPEG work.",
    );
  });
  try {
    if (bitmap.width * bitmap.height > MAX_PIXELS) throw new Refusal(TOO_LARGE);
    return { bytes, ...drawn(bitmap) };
  } finally {
    bitmap.close();
  }
}

/** @typedef {Awaited<ReturnType<typeof decode>>} Picture */

/**
 * The colour at a point.
 * @param {Picture} picture
 * @param {import("../types.js").Point} point
 */
export function lookAt({ canvas: { width, height }, pixels }, { x, y }) {
  const row = clamp(Math.floor(y), 0, height - 1);
  const col = clamp(Math.floor(x), 0, width - 1);
  const [red, green, blue] = pixels.subarray(CHANNELS * (row * width + col));
  const digits = [red, green, blue].map((level) => level.toString(16).padStart(2, "0"));
  return `#${digits.join("")}`;
}
