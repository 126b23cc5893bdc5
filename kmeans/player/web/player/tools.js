// The switches above the plot, and what they add to it: notes and the true groups' legend.

import { badge, button, el, fill } from "../dom.js";

/** @import {Film} from "../types.js" */
/** @import {Moment} from "./timeline.js" */

export class Tools {
  /** @param {(action: string) => void} act */
  constructor(act) {
    const press = (/** @type {string} */ name) => button(name, () => act(name));
    this.buttons = {
      unzoom: press("unzoom"),
      truth: press("truth"),
      spokes: press("spokes"),
      save: press("save"),
    };
    this.note = el("p", { class: "km-note" });
    this.legend = el("div");
    this.agreement = el("div");
    this.truth = el("div", { class: "km-truth" }, this.legend, this.agreement);
    const buttons = el("div", { class: "km-tools" }, ...Object.values(this.buttons));
    this.element = el("div", { class: "km-above" }, this.truth, buttons);
  }

  /** @param {Film} film */
  load({ text, scatter, style, tracks }) {
    for (const [name, control] of Object.entries(this.buttons)) control.textContent = text[name];
    this.buttons.truth.hidden = !scatter.truth;
    this.buttons.save.hidden = tracks.length > 1;
    this.note.textContent = scatter.note;
    const groups = scatter.truth?.legend ?? [];
    this.legend.replaceChildren(...groups.map(([id, name]) => badge({ ...style.looks[id], name })));
  }

  /**
   * @param {Moment[]} moments
   * @param {boolean} zoomed
   */
  show(moments, zoomed) {
    const [{ view, frame }] = moments;
    this.buttons.unzoom.hidden = !zoomed;
    this.buttons.truth.ariaPressed = `${view.truth}`;
    this.buttons.spokes.ariaPressed = `${view.spokes}`;
    this.truth.hidden = !view.truth || this.buttons.truth.hidden;
    fill(this.agreement, (moments.length === 1 && frame.agreement) || "");
  }
}
