// The verdict and its small print.
import { byId, element } from "./dom.js";

/** @typedef {import("../types.js").Answer} Answer */

/** @type {Record<string, string>} */
const ENDINGS = { time: "Out of time", memory: "Out of memory", interrupt: "Stopped" };

/**
 * @param {string} text
 * @param {{ remark?: string, note?: string, tone?: string, offers?: { label: string, take(): void }[] }} [more]
 */
export function say(text, { remark = "", note = "", tone = "", offers = [] } = {}) {
  // Setting the same text again would have a screen reader repeat it.
  if (byId("verdict").textContent !== text) byId("verdict").textContent = text;
  byId("verdict").className = `${tone} ${text.length > 60 ? "long" : ""}`;
  if (byId("remark").textContent !== remark) byId("remark").textContent = remark;
  byId("small-print").textContent = note;
  // The button with the focus may be about to go.
  if (byId("offers").contains(document.activeElement)) byId("board").focus({ preventScroll: true });
  byId("offers").replaceChildren(
    ...offers.map(({ label, take }) => element("button", { onclick: take }, label)),
  );
}

/** @param {Answer} answer */
function smallPrint({ status, method, seconds, expanded, reason }) {
  if (!method) return "";
  const time = seconds < 0.01 ? "under 0.01 s" : `${seconds.toFixed(seconds < 10 ? 2 : 0)} s`;
  const standing = { solved: "Checked", unsolvable: `Proved (${reason?.code})` }[status];
  const work = expanded && `${expanded.toLocaleString("en")} positions`;
  return [standing, method, time, work].filter(Boolean).join(" · ");
}

/** @param {Answer} answer @param {{ label: string, take(): void }[]} offers */
export function sayAnswer(answer, offers) {
  const { status, summary, optimal, stopped } = answer;
  // "Impossible" stands, even if the search for a better reason was cut short.
  const cutShort = stopped && status !== "unsolvable";
  const text = cutShort
    ? `${ENDINGS[stopped]}: ${summary[0].toLowerCase()}${summary.slice(1)}`
    : summary;
  const proved = status === "solved" && optimal !== false && !stopped;
  const tone = status === "unsolvable" ? "impossible" : proved ? "proved" : "";
  say(text, { note: smallPrint(answer), tone, offers });
}
