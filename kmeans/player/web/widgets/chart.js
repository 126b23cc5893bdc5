// A Plotly figure that Python built, which can report a click.

import { onClick, toData } from "../plot/plotly.js";
import { CONFIG, plotly, themed, themeOf } from "../plot/theme.js";

/** @typedef {{figure: {data: any[], layout: any}, label: string, clickable: boolean}} Payload */

export class Chart {
  /** @type {Payload | undefined} */
  payload;
  width = 0;

  /**
   * @param {HTMLElement} root
   * @param {import("../types.js").Send} send
   */
  constructor(root, send) {
    this.root = root;
    onClick(root, (spot) => this.payload?.clickable && send("click", toData(root, spot)));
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
    await plotly().react(root, data, themed(layout, themeOf(root), root), CONFIG);
    root.dataset.drawn = payload.label;
  }

  destroy() {
    this.resizes.disconnect();
    plotly().purge(this.root);
  }
}
