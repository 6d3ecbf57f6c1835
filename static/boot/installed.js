// Safari gives an installed app storage of its own, so the boards seem to be lost. Say where they are.
import { notes, records } from "../state/library.js";
import { notify } from "../state/notices.js";

const TOLD = "told of separate storage";

/** Only Apple's browsers have this property; elsewhere an app shares its browser's storage. */
const isInstalledOnApple = () => "standalone" in navigator && navigator.standalone === true;

/** Call it once the library is open. @param {import("../types.js").Offer} seeBoards */
export function offerToBringBoards(seeBoards) {
  if (!isInstalledOnApple() || notes.rows.has(TOLD)) return;
  if (records().some((record) => record.touched)) return;
  notes.set(TOLD, true);
  notify(
    "library",
    "Boards from your browser stay there. To bring them, press Back up in its Your boards, then Restore here.",
    seeBoards,
  );
}
