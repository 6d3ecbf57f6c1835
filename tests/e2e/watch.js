// The explorer's eyes. It only looks: at where the board is in every frame, and at the controls.
const CONTROLS = "a[href], button, input, select, textarea, summary";

const inFront = () => document.querySelector("dialog[open]") ?? document;
const nameOf = (control) =>
  (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent)
    .trim()
    .slice(0, 60);

/** Whether it is drawn at all. Those of a folded section are not. */
function isOnShow(control) {
  const folded = control.closest("details:not([open])");
  return control.getClientRects().length > 0 && (!folded || control.matches("summary"));
}

const controls = () =>
  [...inFront().querySelectorAll(CONTROLS)].filter((it) => !it.disabled && isOnShow(it));

function* ancestorsOf(element) {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) yield outer;
}

/** Why a finger cannot get at a control, even by scrolling; or "". */
function obstacleTo(control) {
  const before = [...ancestorsOf(control)].map((it) => [it, it.scrollLeft, it.scrollTop]);
  control.scrollIntoView({ block: "center", inline: "nearest" });
  const [box] = control.getClientRects();
  const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  let obstacle = control.contains(found) ? "" : `covered by ${found?.outerHTML.slice(0, 70)}`;
  for (const [outer, left, top] of before) {
    const hasMoved = outer.scrollLeft !== left || outer.scrollTop !== top;
    if (hasMoved && getComputedStyle(outer).overflowY === "hidden") obstacle = "cut off";
    outer.scrollTo(left, top);
  }
  return obstacle;
}

/** `screen` and `board` say what is on show; `box` and `drawing` say where. */
function sight() {
  const canvas = inFront().querySelector("[role=application]");
  if (!canvas?.getClientRects().length) return null;
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const { a: scale, e: left, f: top } = canvas.getContext("2d").getTransform();
  const { id, idea } = history.state ?? {};
  const isInPart = document.querySelector(".zoom")?.textContent.includes("Part");
  const lesson = idea === undefined ? "" : [location.hash, !document.querySelector(".lesson")];
  return {
    screen: `${[canvas.id, lesson, scrollY, innerWidth, inFront().scrollTop]}`,
    box: `${[x, y, width, height]}`,
    board: `${[id, canvas.dataset.size, isInPart ? Math.random() : watch.zooms]}`,
    drawing: `${[left, top, scale]}`,
  };
}

let [lastFrame, lastStill] = [null, null];

function look() {
  const now = sight();
  // The history is a frame ahead of the drawing, so only what stays for two frames counts.
  if (now && JSON.stringify(now) === JSON.stringify(lastFrame)) {
    const isSameScreen = now.screen === lastStill?.screen;
    if (isSameScreen && now.box !== lastStill.box) {
      watch.faults.push(`the board moved from ${lastStill.box} to ${now.box}`);
    } else if (isSameScreen && now.board === lastStill.board && now.drawing !== lastStill.drawing) {
      watch.faults.push(`the board moved in its canvas, ${lastStill.drawing} to ${now.drawing}`);
    }
    lastStill = now;
  }
  lastFrame = now;
  requestAnimationFrame(look);
}

window.watch = {
  faults: [],
  /** The explorer counts it up as it zooms. */
  zooms: 0,
  controls,
  describe: () =>
    controls().map((control) => ({
      name: nameOf(control),
      kind: control.type ?? control.localName,
      leaves: control.matches(
        "a[target], a[href*='/manual/'], a[href*='.html'], a[href$='.txt'], a[rel]",
      ),
      isReadOnly: Boolean(control.readOnly),
      isBesideBoard: Boolean(control.closest(".screen")),
    })),
  unreachable: () =>
    controls().flatMap((control) => {
      const obstacle = obstacleTo(control);
      return obstacle ? `“${nameOf(control)}” is ${obstacle}` : [];
    }),
};
requestAnimationFrame(look);
