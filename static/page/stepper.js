// Plays an answer's tracks: play, pause, step and scrub.
import { clamp } from "../board/camera.js";
import { inkOn } from "../board/colors.js";
import { byId, element, refill } from "./dom.js";
import { report } from "./notice.js";

/** @typedef {import("../types.js").Track} Track */

const MAX_CHIPS = 120;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Stepper {
  /** @type {Track[]} */
  #tracks = [];
  /** @type {Track | undefined} */
  #track;
  /** @type {import("../types.js").Scene} */
  #sketch = {};
  #at = 0;
  /** Where the animation is heading. */
  #goal = 0;
  #playing = false;
  #frame = 0;
  #shownStep = -1;
  #onChange;

  /** @param {() => void} onChange Called whenever the scene changes. */
  constructor(onChange) {
    this.#onChange = onChange;
    byId("play").onclick = () => (this.#playing ? this.#glide(Math.ceil(this.#at)) : this.play());
    byId("first").onclick = () => this.jump(0);
    byId("back").onclick = () => this.jump(Math.ceil(this.#at) - 1);
    byId("forward").onclick = () => {
      this.#at = this.#playing ? Math.floor(this.#at) : this.#goal;
      this.#glide(this.#at + 1);
    };
    byId("last").onclick = () => this.jump(Infinity);
    byId("scrub").oninput = () => this.jump(byId("scrub").valueAsNumber);
  }

  get scene() {
    return this.#track?.scene(stillness.matches ? Math.ceil(this.#at) : this.#at) ?? this.#sketch;
  }

  /** Whether the board shows something other than the puzzle itself. */
  get underWay() {
    return !this.#track?.overlay && (this.#at > 0 || this.#track !== this.#tracks[0]);
  }

  /** @param {Track[]} tracks */
  load(tracks) {
    this.#tracks = tracks;
    this.#sketch = {};
    // A lone picture needs no controls.
    byId("stepper").hidden = tracks.length < 2 && !tracks[0]?.length;
    byId("stepper").inert = false;
    this.rewind();
  }

  /**
   * Show a scene, or none, until the next tracks. The controls stay, so that nothing jumps.
   * @param {import("../types.js").Scene} [scene]
   */
  wait(scene = {}) {
    [this.#tracks, this.#track, this.#sketch] = [[], undefined, scene];
    byId("stepper").inert = true;
    this.jump(0);
  }

  rewind() {
    this.#choose(this.#tracks[0]);
  }

  play() {
    if (!this.#track) return;
    if (this.#at >= this.#track.length) this.#at = 0;
    this.#glide(this.#track.length, true);
  }

  /** @param {number} step */
  jump(step) {
    this.#at = clamp(step, 0, this.#track?.length ?? 0);
    this.#glide(this.#at);
  }

  /** @param {Track | undefined} track */
  #choose(track, step = track?.rest ?? 0) {
    this.#track = track;
    track?.load?.().then(
      (loaded) => {
        this.#tracks = this.#tracks.map((it) => (it === track ? loaded : it));
        if (this.#track === track) this.#choose(loaded);
      },
      (error) => report(error, () => this.#tracks.includes(track) && this.#choose(track)),
    );
    this.#shownStep = -1;
    refill(byId("tracks"), this.#tracks.map(this.#button, this));
    this.jump(step);
  }

  /** @param {Track} track */
  #button(track) {
    const chips = (track.chips ?? []).slice(0, MAX_CHIPS).map(({ label, look }, at) => {
      const style = { "--look": look, "--on-look": inkOn(look), "data-step": at + 1 };
      return element("span", { className: "chip", ...style }, label.slice(0, 3));
    });
    const more = (track.chips?.length ?? 0) - chips.length;
    const row = element("span", { className: "chips" }, ...chips, more ? ` and ${more} more` : "");
    /** @param {MouseEvent} event */
    const onclick = ({ target }) => {
      const { step } = /** @type {HTMLElement} */ (target).dataset;
      this.#choose(track, step ? Number(step) : undefined);
    };
    const pressed = { "aria-pressed": track === this.#track };
    return element(
      "button",
      { className: "track", onclick, ...pressed },
      element("b", {}, track.name),
      row,
    );
  }

  /** @param {number} goal */
  #glide(goal, playing = false) {
    cancelAnimationFrame(this.#frame);
    const length = this.#track?.length ?? 0;
    this.#goal = Math.min(goal, length);
    this.#playing = playing;
    // Long answers hurry, and steps with a sentence to read take their time.
    const leisure = this.#track?.pace ?? clamp(12_000 / length, 30, 520);
    const pace = playing ? leisure : 220;
    const [from, began] = [this.#at, performance.now()];
    const tick = () => {
      this.#at = Math.min(from + (performance.now() - began) / pace, this.#goal);
      if (this.#at < this.#goal) this.#frame = requestAnimationFrame(tick);
      else this.#playing = false;
      this.#refresh();
    };
    tick();
  }

  #refresh() {
    const track = this.#track;
    const step = Math.ceil(this.#at);
    byId("play").ariaLabel = byId("play").title = this.#playing ? "Pause" : "Play";
    byId("play").classList.toggle("playing", this.#playing);
    // A screen reader should read the steps that are asked for, not chase the playback.
    byId("caption").ariaLive = this.#playing ? "off" : "polite";
    if (track && step !== this.#shownStep) {
      this.#shownStep = step;
      Object.assign(byId("scrub"), { max: track.length, value: step });
      byId("caption").textContent = track.caption(step);
      for (const chip of byId("tracks").querySelectorAll(".chip")) {
        chip.classList.toggle("now", Boolean(track.chips) && Number(chip.dataset.step) === step);
      }
    }
    this.#onChange();
  }
}
