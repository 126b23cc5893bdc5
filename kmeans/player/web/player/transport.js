// The row of buttons and the timeline under the plot.

import { button, el, fill, icon, label } from "../dom.js";

/** @import {Film} from "../types.js" */

const ICONS = {
  first: "M2 2h2.5v12H2zM14 2v12L5 8z",
  back: "M12 2v12L3 8z",
  next: "M4 2v12l9-6z",
  last: "M11.5 2H14v12h-2.5zM2 2v12l9-6z",
};
const SPEEDS = [0.5, 1, 2, 4];

export class Transport {
  /**
   * @param {(action: string) => void} act
   * @param {(step: number) => void} seek
   */
  constructor(act, seek) {
    const press = (/** @type {string} */ name, /** @type {Node[]} */ ...content) =>
      button(name, () => act(name), ...content);
    this.action = el("span");
    this.buttons = {
      first: press("first", icon(ICONS.first)),
      back: press("back", icon(ICONS.back)),
      next: press("next", this.action, icon(ICONS.next)),
      last: press("last", icon(ICONS.last)),
      play: press("play"),
    };
    this.timeline = el("input", { type: "range" });
    this.timeline.oninput = () => seek(this.timeline.valueAsNumber);
    this.pace = el("select", {}, ...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`)));
    this.pace.value = "1";
    const controls = [...Object.values(this.buttons), this.timeline, this.pace];
    this.element = el("div", { class: "km-transport" }, ...controls);
  }

  get speed() {
    return Number(this.pace.value);
  }

  /** @param {Film} film */
  load({ text, span }) {
    label(this.buttons.first, text.first);
    label(this.buttons.back, text.back);
    label(this.buttons.last, text.last);
    label(this.timeline, text.timeline);
    label(this.pace, text.speed);
    [this.timeline.min, this.timeline.max] = span.map(String);
  }

  /**
   * @param {Film} film
   * @param {number} step
   * @param {boolean} playing
   */
  show({ text, span: [first, last], tracks }, step, playing) {
    const upcoming = tracks.map(({ frames, first }) => frames[step + 1 - first]).find(Boolean);
    fill(this.action, upcoming && step < last ? upcoming.action : text.done);
    fill(this.buttons.play, playing ? text.pause : text.play);
    this.timeline.value = `${step}`;
    // Not `disabled`, which would drop the keyboard's focus.
    const { buttons } = this;
    for (const control of [buttons.first, buttons.back]) control.ariaDisabled = `${step === first}`;
    for (const control of [buttons.next, buttons.last]) control.ariaDisabled = `${step === last}`;
  }
}
