// A Plotly figure that Python built, which can report a click.

import { axesOf, CONFIG, onClick, plotly } from "../plot/plotly.js";
import { themed, themeOf } from "../plot/theme.js";

export class Chart {
  fillsWidth = true;

  /**
   * @param {HTMLElement} root
   * @param {import("../mount.js").Host} host
   */
  constructor(root, { send }) {
    this.root = root;
    root.role = "img";
    onClick(root, (spot) => {
      if (!root.matches(".km-clickable")) return;
      const { box, toData } = axesOf(root);
      const [across, down] = [(spot[0] - box.left) / box.width, (spot[1] - box.top) / box.height];
      // A color bar, a legend or a title is not a spot.
      if (Math.min(across, down) < 0 || Math.max(across, down) > 1) return;
      const [x, y] = toData(spot);
      send("click", { x, y });
    });
  }

  /** @param {import("../types.js").Diagram} diagram */
  async update({ figure: { data, layout }, label, clickable }) {
    const { root } = this;
    root.ariaLabel = label;
    root.style.height = `${layout.height / 16}rem`;
    root.classList.toggle("km-clickable", clickable);
    await plotly().react(root, data, themed(layout, themeOf(root), root), CONFIG);
    root.dataset.drawn = label;
  }

  destroy() {
    plotly().purge(this.root);
  }
}
