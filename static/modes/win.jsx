// A game that is won: the result, a line to share that gives nothing away, and what to play next.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { shareText } from "../dialogs/files.js";
import { urlOfRecord, urlWith } from "../state/addresses.js";
import { openRandom } from "../state/creating.js";
import { board, openDialog, record } from "../state/current.js";
import { nextDaily, openDaily } from "../state/dailies.js";
import { gameTitleOf } from "../state/doors.js";
import { isEmbedded } from "../state/embedding.js";
import { writeLink } from "../state/links.js";
import { count } from "../state/notices.js";
import { isCounted, resultOf, streak } from "../state/results.js";
import { Button } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { goBack, standing } from "./moves.js";
import { best } from "./solving.js";
import { againstPar } from "./verdict.js";

function openNext() {
  const { daily } = record.value;
  const next = daily && nextDaily(daily);
  if (next) openDaily(next.puzzle, next.day);
  else openRandom();
}

/** The streak, if this board is a daily that has a part in it. */
function streakFact() {
  const { puzzle, daily } = record.value;
  const result = daily && resultOf(puzzle, daily);
  const days = result && isCounted(result) ? streak() : 0;
  return days ? `${days}-day streak` : "";
}

function helpFact() {
  const { result } = record.value;
  // What was seen after the first win does not count against that win.
  const isFirstWin = result && result.score === standing.value?.score;
  const { hints, peeked } = isFirstWin ? result : record.value;
  if (peeked) return "Answer seen";
  return hints ? count(hints, "hint") : "No hints";
}

/** Where a friend can play this board, or its game if it is too large for a link. */
async function urlToShare() {
  const won = record.value;
  if (won.daily) return urlOfRecord(won);
  const bare = { ...board.value, design: undefined };
  return urlWith(won, await writeLink(bare, { mode: "play" }).catch(() => ""));
}

export function Win() {
  const { daily } = record.value;
  const parFact = againstPar(best.value, standing.value?.score);
  const facts = [parFact, helpFact(), streakFact()].filter(Boolean);

  // Made beforehand, since Safari shares and copies only at the very moment of a tap.
  const link = useSignal("");
  useEffect(() => {
    urlToShare().then((url) => {
      link.value = url;
    });
  }, [board.value, daily]);
  const title = ["Gridproof", gameTitleOf(record.value), daily].filter(Boolean).join(" · ");
  const line = `${title}\n${standing.value?.text} ${facts.join(" · ")}\n${link.value}`;

  return (
    <>
      <ul class="facts" aria-label="Result">
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      {isEmbedded ? (
        <Button onClick={() => goBack(0)}>Play again</Button>
      ) : (
        <div class="actions">
          <IconButton icon="restart" label="Restart" onClick={() => goBack(0)} />
          {daily && (
            <IconButton icon="day" label="Earlier days" onClick={() => openDialog("daily")} />
          )}
          <Button onClick={() => shareText(line)}>Share result</Button>
          <Button class="primary" onClick={openNext}>
            Next puzzle
          </Button>
        </div>
      )}
    </>
  );
}
