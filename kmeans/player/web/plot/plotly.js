// Between pixels and data on a Plotly chart. Plotly has no public way to tell where its axes lie,
// and its own click event reports the last hover, which lags behind a quick hand.

/**
 * @param {any} plot
 * @returns {any[]} The x and the y axis, as Plotly has fitted them.
 */
export function axesOf(plot) {
  return [plot._fullLayout.xaxis, plot._fullLayout.yaxis];
}

/**
 * @param {any} plot
 * @param {number[]} point
 */
export function toPixels(plot, point) {
  return axesOf(plot).map((axis, i) => axis._offset + axis.l2p(point[i]));
}

/**
 * A spot outside the axes counts as the nearest one on their edge.
 * @param {any} plot
 * @param {number[]} spot Left and top within the plot.
 */
export function toData(plot, spot) {
  const [x, y] = axesOf(plot).map((axis, i) =>
    axis.p2l(Math.min(Math.max(spot[i] - axis._offset, 0), axis._length)),
  );
  return { x, y };
}

/**
 * @param {HTMLElement} plot
 * @param {(spot: number[]) => void} act Gets the left and top within the plot.
 */
export function onClick(plot, act) {
  plot.addEventListener("pointerdown", (down) => {
    const ended = new AbortController();
    /** @param {PointerEvent} up */
    const end = (up) => {
      ended.abort();
      const moved = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
      const { left, top } = plot.getBoundingClientRect();
      if (up.type === "pointerup" && moved < 5) act([up.clientX - left, up.clientY - top]);
    };
    if (down.button !== 0) return;
    // While a button is down, Plotly covers the page with an element of its own.
    addEventListener("pointerup", end, { signal: ended.signal });
    addEventListener("pointercancel", end, { signal: ended.signal });
  });
}
