// Opens the library, brings in what earlier releases stored, and keeps both in step.
import { downloadBackup } from "../dialogs/files.js";
import { setAsideUnsaved, takeUpUnsaved } from "../state/backup.js";
import { failing, loadTables } from "../state/database.js";
import { migrate } from "../state/migration.js";
import { dismiss, notify } from "../state/notices.js";
import { migrateListAndBooklet } from "../state/packs.js";
import { tidy } from "../state/tidying.js";

/** @param {boolean} isFailing */
function sayHowStorageIs(isFailing) {
  if (!isFailing) return dismiss("storage");
  const offer = { label: "Back up", take: downloadBackup };
  notify("storage", "This browser’s storage is full or blocked, so changes may be lost.", offer);
}

/** A browser that blocks it throws as soon as it is named. */
function hasLocalStorage() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

/** @param {import("../types.js").Offer} seeBoards */
export async function openLibrary(seeBoards) {
  failing.subscribe(sayHowStorageIs);
  await loadTables();
  migrateListAndBooklet();
  addEventListener("pagehide", setAsideUnsaved);
  // A phone may end a hidden tab without a word.
  document.addEventListener("visibilitychange", setAsideUnsaved);
  addEventListener("pageshow", (event) => {
    if (event.persisted) loadTables();
  });
  if (!hasLocalStorage()) return;
  takeUpUnsaved(localStorage);
  const { copied, damaged } = migrate(localStorage);
  addEventListener("storage", () => migrate(localStorage));
  if (damaged) {
    notify(
      "library",
      "Something saved in this browser could not be opened. It has been set aside.",
    );
  } else if (copied) notify("library", "All your boards and games are kept.", seeBoards);
  tidy();
}
