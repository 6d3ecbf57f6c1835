// A whole board as a still picture: a thumbnail, a PNG or a print.

// In pixels. From the second on, a cell takes a whole number of them, so that edges are crisp.
const LARGEST_CELL = 120;
const CRISP_FROM = 8;

/**
 * @param {Element} element
 * @returns {import("../types.js").Pen["theme"]} The theme that it is in.
 */
export function themeOf(element) {
  const style = getComputedStyle(element);
  /** @type {Record<string, string>} */
  const looks = {};
  return (name) => {
    looks[name] ??= style.getPropertyValue(`--${name}`).trim();
    return looks[name];
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("../types.js").Size} size
 * @param {number} side The most pixels for either side.
 * @param {Pick<import("../types.js").Pen, "theme" | "symbols">} style
 * @param {(pen: import("../types.js").Pen) => void} paint
 */
export function paintWhole(canvas, { width, height }, side, style, paint) {
  const exact = Math.min(side / Math.max(width, height), LARGEST_CELL);
  const scale = exact >= CRISP_FROM ? Math.floor(exact) : exact;
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.fillStyle = style.theme("card");
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.scale(scale, scale);
  const view = { left: 0, top: 0, right: Math.ceil(width), bottom: Math.ceil(height) };
  paint({ ctx, unit: scale / devicePixelRatio, view, margin: 0, ...style });
}
