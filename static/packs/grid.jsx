// A pack's levels, with a tick for each that is won, and a star for par without hints.
import { bestOf } from "../state/bests.js";
import { here, openLevel, progressIn } from "../state/levels.js";
import { Button, useSome } from "../ui/controls.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { tallyOf } from "./shelf.jsx";

/** @import { Pack } from "../types.js" */

const AT_ONCE = 60;
/** @type {Record<string, string>} */
const SIGNS = { won: "✓", starred: "★" };

/** @param {import("../types.js").PuzzleDocument | null} document */
function stateOf(document) {
  const best = document && bestOf(document);
  if (!best) return "";
  return best.isStar ? "starred" : "won";
}

/** @param {{ pack: Pack, at: number, isNext: boolean }} props */
function Level({ pack, at, isNext }) {
  const { document } = pack.levels[at];
  const state = stateOf(document);
  const label = [`Level ${at + 1}`, document?.grade?.name, state].filter(Boolean).join(", ");
  return (
    <Button
      class={`level ${state} ${isNext ? "primary" : ""}`}
      aria-label={label}
      aria-current={here.value?.pack.id === pack.id && here.value.at === at}
      disabled={!document}
      onClick={() => openLevel(pack, at)}
    >
      {/* The user's own boards are known by their looks, and the site's by their numbers. */}
      {document && !pack.game && <Thumbnail document={document} />}
      {at + 1}
      {state && <i>{SIGNS[state]}</i>}
    </Button>
  );
}

/** @param {{ pack: Pack }} props */
export function Grid({ pack }) {
  const { some, more } = useSome(pack.levels, AT_ONCE);
  const { next } = progressIn(pack);
  if (!pack.levels.length) return <p class="muted">No boards yet. Add some under Arrange.</p>;
  return (
    <>
      <div class="levels">
        {some.map((_, at) => (
          <Level key={at} pack={pack} at={at} isNext={at === next} />
        ))}
      </div>
      {more}
      <p class="muted">
        {tallyOf(pack)}. A star is for a flawless win: no hints, and no move over par.
      </p>
    </>
  );
}
