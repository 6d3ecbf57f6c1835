// Correcting a Numberlink board that was read from a picture, with the editor's and the game's drags.
import { sameCell } from "../board/cells.js";
import { ask } from "../python/workers.js";
import { report } from "../state/notices.js";
import { hash, keyOf } from "../state/record.js";
import { colorsOf, fieldsOf, paletteOf } from "./colors.js";
import { colorAt } from "./edits.js";
import { pressFittings, pressWalls } from "./gestures.js";
import { cellUnder, has, isHex } from "./layout.js";
import { Stroke } from "./stroke.js";
import { TOOLS } from "./tools.js";

/** The strokes since the board last changed otherwise. A tap goes on from the one before it. */
let game = { outcome: "", drawn: [], moves: /** @type {unknown[]} */ ([]) };
/** @param {import("../types.js").PuzzleDocument} document */
const outcomeOf = (document) => hash([keyOf(document), document.drawn ?? []]);

/** @param {import("../types.js").Point} point @param {import("../types.js").Sheet} sheet */
function pressPipes(point, sheet) {
  const document = sheet.board.value;
  const stroke = new Stroke(document, document.drawn ?? [], point);
  let isOver = false;
  const { drawn, moves: earlier } =
    game.outcome === outcomeOf(document) ? game : { drawn: document.drawn, moves: [] };
  async function played() {
    const moves = [...earlier, stroke.cells];
    const { fields } = await ask("play", { document: { ...document, drawn }, moves });
    const after = { ...document, ...fields };
    game = { outcome: outcomeOf(after), drawn, moves };
    return after;
  }
  function cancel() {
    isOver = true;
    sheet.preview(null);
  }
  return {
    /** @param {typeof point} to */
    move: (to) => stroke.follow(to) && played().then((it) => isOver || sheet.preview(it), cancel),
    end() {
      isOver = true;
      played().then(sheet.commit, (error) => report(error, () => {}));
    },
    cancel,
  };
}

/** @type {import("../types.js").Mender} */
export const mender = {
  colors: paletteOf,
  hasEmpty: true,
  colorAt,
  cellAt: cellUnder,
  paint(document, cell, color) {
    /** @param {number[][]} [cells] */
    const clear = (cells) => cells?.filter((it) => !sameCell(it, cell)) ?? [];
    const colors = colorsOf(document).map((it) => ({ ...it, ends: clear(it.ends) }));
    const own = colors.find(({ label }) => label === color?.label);
    if (own) own.ends.push(cell);
    else if (color) colors.push({ ...color, ink: "", ends: [cell] });
    const [holes, bridges] = [clear(document.holes), clear(document.bridges)];
    return { ...document, ...fieldsOf(colors), holes, bridges };
  },
  lists: ["holes", "bridges", "walls", "warps", "drawn"],
  tools: (document) => ({
    drawn: ["Pipe", "Drag from an end, or tap cell after cell."],
    walls: TOOLS.walls,
    holes: TOOLS.holes,
    ...(!isHex(document) && { bridges: TOOLS.bridges, warps: TOOLS.warps }),
  }),
  press(tool, point, sheet) {
    if (tool === "drawn") return pressPipes(point, sheet);
    return tool === "walls" ? pressWalls(point, sheet) : pressFittings(tool, point, sheet);
  },
  scene({ pairs, drawn = [] }) {
    /** @param {number[][]} pipe */
    const ownerOf = (pipe) => pairs.findIndex((/** @type {number[][]} */ it) => has(it, pipe[0]));
    return { paths: drawn, owners: drawn.map(ownerOf) };
  },
};
