// What an address opens: the home page, a game, a board in a link, a daily puzzle, a lesson, a
// shared picture, or this tab's place.
import { openAddress, openLink } from "../dialogs/addresses.js";
import { openFile } from "../dialogs/receiving.js";
import { isOwnPage, readFragment } from "../state/addresses.js";
import { dialog, isArriving, place } from "../state/current.js";
import { asksToEmbed, isEmbedded } from "../state/embedding.js";
import { boards } from "../state/library.js";
import { LINK } from "../state/links.js";
import { goTo, returnToPlace } from "../state/navigation.js";
import { report, stopWaiting, task } from "../state/notices.js";

/** The service worker has put away what another app shared. */
async function openShared() {
  const cache = await caches.open("gridproof shared");
  const response = await cache.match("shared");
  await cache.delete("shared");
  const blob = await response?.blob();
  if (blob) await openFile(new File([blob], "shared", { type: blob.type }));
}

function stayAndCloseDialog() {
  stopWaiting();
  dialog.value = null;
  history.pushState(null, "");
  goTo(place.value, true);
}

async function route() {
  // Back closes a dialog, and goes no further. An address that was typed has no state.
  if (dialog.value && history.state) return stayAndCloseDialog();
  const { hash, href } = location;
  // Even if that board is deleted now: a daily's address would make it again.
  const wasOpenHere = boards.rows.has(history.state?.id);
  const address = wasOpenHere ? undefined : readFragment(hash);
  dialog.value = null;
  stopWaiting();
  const isLink = LINK.test(hash);
  const fault = isLink ? await openLink(hash, true).catch((error) => error) : undefined;
  // Either way the link leaves the address, so that a reload does not open it again.
  if (!isLink || (fault && !isEmbedded)) returnToPlace();
  if (fault) report(fault, () => openLink(hash));
  if (address) openAddress(address, true);
  if (hash === "#shared") await openShared();
  isArriving.value = Boolean(task.value);
  // A reload during the wait must ask for the same.
  if (address && isArriving.value) history.replaceState(null, "", href);
}

/** Back closes a dialog, and so needs a turn of ours to go back to, even as the visit begins. */
function keepBackOnThePage() {
  const turnsAtFirst = history.length;
  let hasTurnBehind = false;
  dialog.subscribe((open) => {
    if (open && history.length === turnsAtFirst && !hasTurnBehind) {
      history.pushState(history.state, "");
      hasTurnBehind = true;
    }
  });
}

/** A board alone is another kind of page, with no storage, so it is loaded afresh. */
function followHistory() {
  if (isEmbedded || asksToEmbed(location.hash)) location.reload();
  else route();
}

/** The site's own pages open in place, so that Python stays loaded. @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
  if (!link || isForNewTab || !isOwnPage(link.href)) return;
  event.preventDefault();
  if (link.href === location.href) return scrollTo(0, 0);
  history.pushState(null, "", link.href);
  route();
}

export async function startRouting() {
  // Browsers look these up again later, by when the address may be in another folder.
  for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
    link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
  }
  task.subscribe((awaited) => {
    if (!awaited) isArriving.value = false;
  });
  const isReload = Boolean(history.state);
  await route();
  if (!isReload) keepBackOnThePage();
  addEventListener("popstate", followHistory);
  addEventListener("click", followLink);
}
