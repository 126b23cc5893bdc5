// A Plotly figure that Python built, which can report a click.

import { CONFIG, plotly, themed, themeOf } from "./theme.js";

/** @typedef {{figure: {data: any[], layout: any}, label: string, clickable: boolean}} Payload */

export class Chart {
  /** @type {Payload | undefined} */
  payload;
  width = 0;

  /**
   * @param {HTMLElement} root
   * @param {import("./types.js").Send} send
   */
  constructor(root, send) {
    /** @type {any} Plotly hangs its state on the element. */
    this.root = root;
    this.send = send;
    root.role = "img";
    this.resizes = new ResizeObserver(() => {
      if (this.payload && root.clientWidth !== this.width) this.update(this.payload);
    });
    this.resizes.observe(root);
  }

  /** @param {Payload} payload */
  async update(payload) {
    const { root } = this;
    const { data, layout } = payload.figure;
    this.payload = payload;
    this.width = root.clientWidth;
    root.ariaLabel = payload.label;
    root.style.height = `${layout.height / 16}rem`;
    root.classList.toggle("km-clickable", payload.clickable);
    const isNew = !root.on;
    await plotly().react(root, data, themed(layout, themeOf(root), root), CONFIG);
    root.dataset.drawn = payload.label;
    if (!isNew || !payload.clickable) return;
    root.on("plotly_click", (/** @type {any} */ { points: [{ x, y }] }) => {
      this.send("click", { x, y });
    });
  }

  destroy() {
    this.resizes.disconnect();
    plotly().purge(this.root);
  }
}
