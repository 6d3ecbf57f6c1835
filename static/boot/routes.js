// What an address opens: a board in a link, a daily puzzle, a lesson, a shared picture, or
// this tab's place.
import { openFile, openLink } from "../dialogs/importing.js";
import { openLesson } from "../lessons/opening.js";
import { openDaily } from "../state/creating.js";
import { dialog, place } from "../state/current.js";
import { LINK } from "../state/links.js";
import { returnToPlace } from "../state/navigation.js";
import { report, stopWaiting } from "../state/notices.js";
import { puzzleNamed } from "../state/registry.js";

/** The service worker has put away what another app shared. */
async function openShared() {
  const cache = await caches.open("gridproof shared");
  const response = await cache.match("shared");
  await cache.delete("shared");
  const blob = await response?.blob();
  if (blob) openFile(new File([blob], "shared", { type: blob.type }));
}

export async function route() {
  const [{ hash }, isNew] = [location, !history.state];
  dialog.value = null;
  stopWaiting();
  const fault = LINK.test(hash) && (await openLink(hash, true).catch((error) => error));
  // Either way the link leaves the address, so that a reload does not open it again.
  if (!place.value.id || location.hash === hash) returnToPlace();
  if (fault) report(fault, () => openLink(hash));
  const [, name, day] = hash.match(/^#daily\/([\w-]+)\/([\d-]{10})$/) ?? [];
  const puzzle = puzzleNamed(name);
  if (puzzle?.app) openDaily(puzzle, day, true);
  const [, taught, idea = "1"] = hash.match(/^#([\w-]+)\/lesson(?:\/(\d{1,3}))?$/) ?? [];
  const teacher = puzzleNamed(taught);
  if (isNew && teacher) openLesson(teacher, Number(idea) - 1, true);
  if (hash === "#shared") openShared();
}
