// All packs: the site's levels, and the user's own.
import { useEffect } from "preact/hooks";
import { Dialog } from "../dialogs/dialog.jsx";
import { doors } from "../doors.js";
import { urlOfArt } from "../site/urls.js";
import { door, isHome, openDialog } from "../state/current.js";
import { openPack, progressIn } from "../state/levels.js";
import { count } from "../state/notices.js";
import { documentsOf, fetchLevels, ownPacks, shipped } from "../state/packs.js";
import { Button } from "../ui/controls.jsx";
import { Icon } from "../ui/icon.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";

/** @import { Pack } from "../types.js" */

// A shipped pack is shown by a level that is typical of it, as its first is not.
const TYPICAL_LEVEL = 7;

/** As "4 of 30 · 2 ★". @param {Pack} pack */
export function tallyOf(pack) {
  const { won, stars } = progressIn(pack);
  const { length } = pack.levels;
  if (!won) return count(length, "level");
  return `${won} of ${length} won${stars ? ` · ${stars} ★` : ""}`;
}

/** @param {{ pack: Pack }} props */
function Cover({ pack }) {
  const documents = documentsOf(pack);
  const shown = documents[pack.game ? TYPICAL_LEVEL : 0];
  const isNew = !progressIn(pack).won;
  return (
    <Button class="continue" onClick={() => openPack(pack)}>
      {shown ? (
        <Thumbnail document={shown} />
      ) : (
        <img class="thumbnail" src={urlOfArt("levels.svg")} alt="" />
      )}
      <b>{pack.title}</b> <span>{(isNew && pack.text) || tallyOf(pack)}</span>
      <Icon name="forward" />
    </Button>
  );
}

export const OwnPacks = () =>
  ownPacks().length > 0 && (
    <>
      <h3>Your packs</h3>
      {ownPacks().map((pack) => (
        <Cover key={pack.id} pack={pack} />
      ))}
    </>
  );

/** @param {import("../types.js").Door} of */
export const shippedOf = (of) => shipped.value.filter((pack) => pack.game === of.name);

export function Shelf() {
  useEffect(() => {
    fetchLevels();
  }, []);
  const own = isHome.value ? [] : [door.value];
  const inOrder = [...new Set([...own, ...doors])].filter((one) => shippedOf(one).length);
  return (
    <Dialog title="Levels">
      {inOrder.map((one) => (
        <section key={one.name} class="shelf" aria-label={one.title}>
          <h3>{one.title}</h3>
          {shippedOf(one).map((pack) => (
            <Cover key={pack.id} pack={pack} />
          ))}
        </section>
      ))}
      <OwnPacks />
      <Button onClick={() => openDialog("new-pack")}>Make a pack of your own</Button>
    </Dialog>
  );
}
