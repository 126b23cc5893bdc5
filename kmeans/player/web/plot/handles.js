// Invisible handles over the stars, so that a mouse or a finger can drag one.

import { el } from "../dom.js";

export class Handles {
  /**
   * @param {(row: number) => (SVGElement | undefined)[]} starOf What moves with a handle.
   * @param {(row: number, spot: number[]) => void} onDrop In the plot's pixels.
   * @param {(spot: number[]) => void} onClick For the points under a star.
   */
  constructor(starOf, onDrop, onClick) {
    this.element = el("div", { class: "km-handles" });
    this.starOf = starOf;
    this.onDrop = onDrop;
    this.onClick = onClick;
  }

  /**
   * @param {number[][]} spots Each star's left and top.
   * @param {string} hint
   */
  show(spots, hint) {
    const { element } = this;
    while (element.children.length > spots.length) element.lastChild?.remove();
    while (element.children.length < spots.length) element.append(this.handle());
    for (const [row, [left, top]] of spots.entries()) {
      const handle = /** @type {HTMLElement} */ (element.children[row]);
      handle.style.translate = `${left}px ${top}px`;
      handle.title = hint;
    }
  }

  handle() {
    const row = this.element.children.length;
    const handle = el("div", { "data-testid": "center" });
    const follow = (/** @type {string} */ offset) => {
      for (const part of this.starOf(row)) part?.style.setProperty("translate", offset);
    };
    handle.onpointerdown = (down) => {
      handle.setPointerCapture(down.pointerId);
      const grabbed = handle.getBoundingClientRect();
      const shift = (/** @type {PointerEvent} */ event) => [
        event.clientX - down.clientX,
        event.clientY - down.clientY,
      ];
      handle.onpointermove = (event) => follow(`${shift(event).join("px ")}px`);
      handle.onpointercancel = () => follow("");
      handle.onpointerup = (event) => {
        const [dx, dy] = shift(event);
        const plot = this.element.getBoundingClientRect();
        if (Math.hypot(dx, dy) < 4) {
          follow("");
          return this.onClick([event.clientX - plot.left, event.clientY - plot.top]);
        }
        const left = grabbed.left + grabbed.width / 2 + dx - plot.left;
        this.onDrop(row, [left, grabbed.top + grabbed.height / 2 + dy - plot.top]);
      };
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      handle.onpointerup = null;
    };
    return handle;
  }
}
