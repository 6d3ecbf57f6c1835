// Correcting a Numberlink board that was read from a picture, with the editor's and the game's drags.
import { sameCell } from "../board/cells.js";
import { ask } from "../python/workers.js";
import { report } from "../state/notices.js";
import { hash, keyOf } from "../state/record.js";
import { colorsOf, fieldsOf, paletteOf } from "./colors.js";
import { colorAt } from "./edits.js";
import { pressFittings } from "./gestures.js";
import { cellUnder, has, isHex } from "./layout.js";
import { Stroke } from "./stroke.js";
import { TOOLS } from "./tools.js";

/**
 * @import { Cell, Gesture, Point } from "../types.js"
 * @import { Mender, NumberlinkDocument, Path, Sheet } from "./types.js"
 */

/**
 * The strokes since the board last changed otherwise. A tap goes on from the one before it.
 * @type {{ outcome: string, drawn?: Path[], moves: Path[] }}
 */
let game = { outcome: "", drawn: [], moves: [] };
/** @param {NumberlinkDocument} document */
const outcomeOf = (document) => hash([keyOf(document), document.drawn ?? []]);

/**
 * @param {Point} point
 * @param {Sheet} sheet
 * @returns {Gesture}
 */
function pressPipes(point, sheet) {
  const document = sheet.board.value;
  const stroke = new Stroke(document, document.drawn ?? [], point);
  let isOver = false;
  const isSameGame = game.outcome === outcomeOf(document);
  const drawn = isSameGame ? game.drawn : document.drawn;
  const earlier = isSameGame ? game.moves : [];

  /** @returns {Promise<NumberlinkDocument>} */
  async function played() {
    const moves = [...earlier, stroke.cells];
    const { fields } = await ask("play", { document: { ...document, drawn }, moves });
    const after = { ...document, ...fields };
    game = { outcome: outcomeOf(after), drawn, moves };
    return after;
  }

  /** @param {NumberlinkDocument} after */
  function show(after) {
    if (!isOver) sheet.preview(after);
  }

  function cancel() {
    isOver = true;
    sheet.preview(null);
  }

  return {
    move(to) {
      if (stroke.follow(to)) played().then(show, cancel);
    },
    end() {
      isOver = true;
      played().then(sheet.commit, (error) => report(error, () => {}));
    },
    cancel,
  };
}

/** @type {Mender} */
export const mender = {
  colors: paletteOf,
  hasEmpty: true,
  colorAt,
  cellAt: cellUnder,
  paint(document, cell, color) {
    /** @param {Cell[]} [cells] */
    const clear = (cells) => cells?.filter((other) => !sameCell(other, cell)) ?? [];
    const colors = colorsOf(document).map((known) => ({ ...known, ends: clear(known.ends) }));
    const own = colors.find(({ label }) => label === color?.label);
    if (own) own.ends.push(cell);
    else if (color) colors.push({ ...color, ink: "", ends: [cell] });
    const holes = clear(document.holes);
    const bridges = clear(document.bridges);
    return { ...document, ...fieldsOf(colors), holes, bridges };
  },
  lists: ["holes", "bridges", "walls", "warps", "drawn"],
  tools(document) {
    const fittings = isHex(document) ? ["walls", "holes"] : ["walls", "holes", "bridges", "warps"];
    return {
      drawn: ["Pipe", "Drag from an end, or tap cell after cell."],
      ...Object.fromEntries(fittings.map((name) => [name, [TOOLS[name].label, TOOLS[name].tip]])),
    };
  },
  press(tool, point, sheet) {
    if (tool === "drawn") return pressPipes(point, sheet);
    return pressFittings(tool, point, sheet);
  },
  scene({ pairs, drawn = [] }) {
    /** @param {Path} pipe */
    const ownerOf = ([start]) => pairs.findIndex((pair) => has(pair, start));
    return { paths: drawn, owners: drawn.map(ownerOf) };
  },
};
