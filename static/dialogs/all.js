// The shared dialogs by name. They open one another by name, and so need not import one another.
import { Screenshot } from "../pictures/dialog.jsx";
import { YourBoards } from "./boards.jsx";
import { Booklet } from "./booklet.jsx";
import { Daily } from "./daily.jsx";
import { List } from "./list.jsx";
import { Make } from "./make.jsx";
import { NewBoard } from "./new-board.jsx";
import { Paste } from "./paste.jsx";
import { Share } from "./share.jsx";
import { Study } from "./study.jsx";

/** @type {Record<import("../types.js").DialogName, import("preact").FunctionComponent>} */
export const DIALOGS = {
  boards: YourBoards,
  booklet: Booklet,
  daily: Daily,
  list: List,
  make: Make,
  new: NewBoard,
  paste: Paste,
  screenshot: Screenshot,
  share: Share,
  study: Study,
};
