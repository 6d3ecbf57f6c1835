// A picture file as pixels. The limits are those of solvers/pictures/limits.py.
import { clamp } from "../board/camera.js";
import { Refusal } from "../python/client.js";

const MAX_BYTES = 25_000_000;
const MAX_PIXELS = 40_000_000;
const KEPT_PIXELS = 4_200_000;
const TOO_LARGE = `The picture is over the limit of ${MAX_PIXELS / 1e6} million pixels.`;

/** @param {File} file */
export const isPicture = (file) =>
  file.type.startsWith("image/") ||
  /\.(png|jpe?g|gif|webp|bmp|avif|hei[cf]|tiff?|jxl)$/i.test(file.name);

/**
 * The pixels that a PNG or JPEG header declares, else 0. A small file can decode to gigabytes.
 * @param {DataView} bytes
 */
function declaredPixels(bytes) {
  if (bytes.byteLength < 24) return 0;
  if (bytes.getUint32(0) === 0x89504e47) return bytes.getUint32(16) * bytes.getUint32(20);
  if (bytes.getUint16(0) !== 0xffd8) return 0;
  for (let at = 2; at + 9 < bytes.byteLength; at += 2 + bytes.getUint16(at + 2)) {
    const marker = bytes.getUint16(at);
    if (marker < 0xffc0) break;
    if (marker <= 0xffc2) return bytes.getUint16(at + 5) * bytes.getUint16(at + 7);
  }
  return 0;
}

/**
 * The picture on white, shrunk by a whole factor if it is large.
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
    const pixels = bitmap.width * bitmap.height;
    if (pixels > MAX_PIXELS) throw new Refusal(TOO_LARGE);
    const factor = Math.ceil(Math.sqrt(pixels / KEPT_PIXELS));
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / factor));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const ctx = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    ctx.fillStyle = "#ffffff";
    ctx.fillRect(0, 0, width, height);
    ctx.imageSmoothingQuality = "high";
    ctx.drawImage(bitmap, 0, 0, width, height);
    const { data } = ctx.getImageData(0, 0, width, height);
    return { bytes, canvas, pixels: new Uint8Array(data.buffer) };
  } finally {
    bitmap.close();
  }
}

/** @typedef {Awaited<ReturnType<typeof decode>>} Picture */

/** The colour at a point. @param {Picture} picture @param {import("../types.js").Point} point */
export function lookAt({ canvas: { width, height }, pixels }, { x, y }) {
  const at = 4 * (clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1));
  return `#${Array.from(pixels.subarray(at, at + 3), (it) => it.toString(16).padStart(2, "0")).join("")}`;
}
