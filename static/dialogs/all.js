// The shared dialogs by name. They open one another by name, and so need not import one another.
import { PackDialog } from "../packs/dialog.jsx";
import { NewPack } from "../packs/making.jsx";
import { Shelf } from "../packs/shelf.jsx";
import { Screenshot } from "../pictures/dialog.jsx";
import { YourBoards } from "./boards.jsx";
import { Daily } from "./daily.jsx";
import { Make } from "./make.jsx";
import { NewBoard } from "./new-board.jsx";
import { Paste } from "./paste.jsx";
import { Share } from "./share.jsx";
import { Study } from "./study.jsx";

/** @type {Record<import("../types.js").DialogName, import("preact").FunctionComponent>} */
export const DIALOGS = {
  boards: YourBoards,
  daily: Daily,
  levels: Shelf,
  make: Make,
  new: NewBoard,
  "new-pack": NewPack,
  pack: PackDialog,
  paste: Paste,
  screenshot: Screenshot,
  share: Share,
  study: Study,
};
