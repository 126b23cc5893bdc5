// A sheet to draw points on, with a brush, a pen for single points, and an eraser.

import { button, el } from "../dom.js";
import { pen } from "../plot/raster.js";
import { themeOf } from "../plot/theme.js";

/** @import {Arrival, Sheet} from "../types.js" */

const TOOLS = ["brush", "dot", "eraser"];
const [REACH, SPACING, SPRAY] = [4, 2.5, 2];
const ECHO_MS = 3000;

export class Sketch {
  /** @type {Sheet} */
  payload = { points: [], sheet: [1, 1], limit: 0, text: {} };
  /** @type {number[][]} */
  points = [];
  arrival = "";
  tool = "brush";
  touchedAt = -ECHO_MS;

  /**
   * @param {HTMLElement} root
   * @param {import("../mount.js").Host} host
   */
  constructor(root, { send }) {
    this.root = root;
    const choose = (/** @type {string} */ tool) => () => {
      this.tool = tool;
      this.draw();
    };
    const clear = () => {
      this.points = [];
      this.draw();
      send("drawn", { points: [] });
    };
    this.buttons = [...TOOLS.map((tool) => button(tool, choose(tool))), button("clear", clear)];
    this.canvas = el("canvas", { role: "img", width: 1200 });
    root.append(el("div", { class: "km-tools" }, ...this.buttons), this.canvas);

    this.canvas.onpointerdown = (down) => {
      this.canvas.setPointerCapture(down.pointerId);
      let last = this.touch(this.locate(down));
      this.canvas.onpointermove = (event) => {
        const [x, y] = this.locate(event);
        const far = Math.hypot(x - last[0], y - last[1]) > SPACING;
        if (far && this.tool !== "dot") last = this.touch([x, y]);
      };
    };
    this.canvas.onlostpointercapture = () => {
      this.canvas.onpointermove = null;
      send("drawn", { points: this.points });
    };
  }

  /**
   * @param {Sheet} payload
   * @param {Arrival} [arrival]
   */
  update(payload, arrival) {
    // The server's echo of one stroke must not wipe out the next one, but Back must.
    const isEcho = performance.now() - this.touchedAt < ECHO_MS;
    if (!isEcho || arrival?.id !== this.arrival) this.points = payload.points;
    [this.payload, this.arrival] = [payload, arrival?.id ?? ""];
    this.canvas.ariaLabel = payload.text.sheet;
    this.draw();
  }

  /** @param {PointerEvent} event */
  locate({ offsetX, offsetY }) {
    const unit = this.payload.sheet[0] / this.canvas.clientWidth;
    return [offsetX * unit, (this.canvas.clientHeight - offsetY) * unit];
  }

  /** @param {number[]} spot */
  touch(spot) {
    const [x, y] = spot;
    const { limit, sheet } = this.payload;
    const scatter = () => (Math.random() + Math.random() - 1) * REACH * 1.3;
    const added = {
      brush: Array.from({ length: SPRAY }, () => [x + scatter(), y + scatter()]),
      dot: [spot],
    }[this.tool];
    const onSheet = (/** @type {number[]} */ point) =>
      point.every((value, axis) => value >= 0 && value <= sheet[axis]);
    this.points = added
      ? [...this.points, ...added.filter(onSheet)].slice(0, limit)
      : this.points.filter(([px, py]) => Math.hypot(px - x, py - y) > REACH * 1.5);
    this.touchedAt = performance.now();
    this.draw();
    return spot;
  }

  draw() {
    const { sheet, text } = this.payload;
    for (const control of this.buttons) {
      const name = control.dataset.action ?? "";
      control.textContent = text[name];
      if (TOOLS.includes(name)) control.ariaPressed = `${name === this.tool}`;
    }
    const unit = this.canvas.width / sheet[0];
    this.canvas.height = sheet[1] * unit;
    const context = pen(this.canvas);
    context.fillStyle = themeOf(this.root).ink;
    for (const [x, y] of this.points) {
      context.beginPath();
      context.arc(x * unit, this.canvas.height - y * unit, 7, 0, 2 * Math.PI);
      context.fill();
    }
  }
}
