// The strip of sliders for a host that has none of its own.

import { el } from "../dom.js";

/** @import {Slider} from "../types.js" */

export class Sliders {
  /** @type {Map<string, string>} The last move of each slider that Python has yet to answer. */
  unanswered = new Map();

  /**
   * @param {HTMLElement} root
   * @param {import("../mount.js").Host} host
   */
  constructor(root, { send }) {
    this.root = root;
    this.send = send;
  }

  /** @param {Slider[]} sliders */
  update(sliders) {
    for (const [i, { name, label, marks, value }] of sliders.entries()) {
      const row =
        this.root.children[i] ??
        this.root.appendChild(
          el("label", {}, el("b"), el("output"), el("input", { type: "range" })),
        );
      const [heading, output, input] = /** @type {HTMLInputElement[]} */ ([...row.children]);
      // The answer to an earlier move must not pull the thumb back.
      if (input.matches(":focus, :active") && (this.unanswered.get(name) ?? value) !== value)
        continue;
      this.unanswered.delete(name);
      heading.textContent = label;
      input.ariaLabel = label;
      input.max = `${marks.length - 1}`;
      input.value = `${marks.findIndex(([mark]) => mark === value)}`;
      const showTitle = () => {
        output.textContent = marks[input.valueAsNumber][1];
        input.ariaValueText = output.textContent;
      };
      showTitle();
      input.oninput = () => {
        showTitle();
        this.unanswered.set(name, marks[input.valueAsNumber][0]);
      };
      input.onchange = () => this.send(name, marks[input.valueAsNumber][0]);
    }
  }
}
