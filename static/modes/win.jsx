// A game that is won: the result, a line to share that gives nothing away, and what to play next.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { shareText } from "../dialogs/files.js";
import { shortUrlOf, urlWith } from "../state/addresses.js";
import { openRandom } from "../state/creating.js";
import { board, door, openDialog, record } from "../state/current.js";
import { nextDaily, openDaily } from "../state/dailies.js";
import { gameTitleOf, titleOf } from "../state/doors.js";
import { isEmbedded } from "../state/embedding.js";
import { here, openNextLevel, openPack } from "../state/levels.js";
import { writeLink } from "../state/links.js";
import { count } from "../state/notices.js";
import { isCounted, resultOf, streak } from "../state/results.js";
import { Button } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { attemptOf } from "./attempt.js";
import { goBack, standing } from "./moves.js";
import { best } from "./solving.js";
import { againstPar } from "./verdict.js";
import { clockTime, win } from "./winning.js";

function openNext() {
  const { daily } = record.value;
  const next = daily && nextDaily(daily);
  if (here.value) openNextLevel(here.value);
  else if (next) openDaily(next.puzzle, next.day);
  else if (door.value.sizes) openRandom();
  else openDialog("new");
}

/** The streak, if this board is a daily that has a part in it. */
function streakFact() {
  const { puzzle, daily } = record.value;
  const result = daily && resultOf(puzzle, daily);
  const days = result && isCounted(result) ? streak() : 0;
  return days ? `${days}-day streak` : "";
}

const starFact = () => (here.value && win.value?.isStar ? "★ Star" : "");

function helpFact() {
  const { result } = record.value;
  const attempt = attemptOf(record.value);
  // What was seen after the first win does not count against that win.
  const isFirstWin = result && attempt.from === 0 && result.score === standing.value?.score;
  const { hints, peeked } = isFirstWin ? result : attempt;
  if (peeked) return "Answer seen";
  return hints ? count(hints, "hint") : "No hints";
}

/** Where a friend can play this board, or its game if it is too large for a link. */
async function urlToShare() {
  const won = record.value;
  const short = shortUrlOf(won);
  if (short) return short;
  const bare = { ...board.value, design: undefined };
  return urlWith(won, await writeLink(bare, { mode: "play" }).catch(() => ""));
}

/**
 * @param {string[]} facts
 * @param {string} url
 */
function lineToShare(facts, url) {
  const which = here.value ? titleOf(record.value) : record.value.daily;
  const title = ["Gridproof", gameTitleOf(record.value), which].filter(Boolean).join(" · ");
  const seconds = win.value?.seconds;
  const time = seconds === undefined ? [] : [clockTime(seconds)];
  const result = `${standing.value?.text} ${[...time, ...facts].join(" · ")}`;
  return `${title}\n${result}\nCan you beat that? ${url}`;
}

/** @param {{ facts: string[] }} props */
function Actions({ facts }) {
  const { daily } = record.value;
  const pack = here.value?.pack;
  // Made beforehand, since Safari shares and copies only at the very moment of a tap.
  const url = useSignal("");
  useEffect(() => {
    urlToShare().then((made) => {
      url.value = made;
    });
  }, [board.value, daily]);
  return (
    <div class="actions">
      <IconButton icon="restart" label="Restart" onClick={() => goBack(0)} />
      {pack && <IconButton icon="levels" label="All levels" onClick={() => openPack(pack)} />}
      {daily && !pack && (
        <IconButton icon="day" label="Earlier days" onClick={() => openDialog("daily")} />
      )}
      <Button onClick={() => shareText(lineToShare(facts, url.value))}>Share result</Button>
      <Button class="primary" onClick={openNext}>
        {pack ? "Next level" : "Next puzzle"}
      </Button>
    </div>
  );
}

export function Win() {
  const parFact = againstPar(best.value, standing.value?.score);
  const facts = [parFact, helpFact(), streakFact() || starFact()].filter(Boolean);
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
        <Actions facts={facts} />
      )}
    </>
  );
}
