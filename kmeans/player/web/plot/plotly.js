// Plotly itself, and all that we use of it beyond its documented API.

export const CONFIG = { displayModeBar: false, showTips: false, showSendToCloud: false };
const INSTANT = {
  mode: "immediate",
  transition: { duration: 0 },
  frame: { duration: 0, redraw: false },
};
/** @type {any} */
let library;

/** @returns {any} A page has it as a script, which may arrive after this one. */
export const plotly = () => library ?? /** @type {any} */ (window).Plotly;

/** @param {unknown} loaded */
export function usePlotly(loaded) {
  library = loaded;
}

/**
 * Where Plotly has fitted a chart's axes, which it has no public way to tell.
 * @param {any} chart
 */
export function axesOf({ _fullLayout: { xaxis, yaxis } }) {
  const axes = [xaxis, yaxis];
  return {
    box: { left: xaxis._offset, top: yaxis._offset, width: xaxis._length, height: yaxis._length },
    ranges: axes.map((axis) => [...axis.range]),
    /** @param {number[]} point */
    toPixels: ([x, y]) => [xaxis._offset + xaxis.l2p(x), yaxis._offset + yaxis.l2p(y)],
    /** @param {number[]} spot One outside the axes counts as the nearest on their edge. */
    toData: (spot) =>
      axes.map((axis, i) => axis.p2l(Math.min(Math.max(spot[i] - axis._offset, 0), axis._length))),
  };
}

/**
 * The SVG that Plotly drew for a trace.
 * @param {HTMLElement} chart
 * @param {string} uid
 * @param {"" | ".point" | ".textpoint"} part
 * @returns {SVGElement[]}
 */
export function drawnFor(chart, uid, part = "") {
  return /** @type {SVGElement[]} */ ([...chart.querySelectorAll(`.trace${uid} ${part}`)]);
}

/**
 * Replaces some traces and leaves the axes alone, which halves the work.
 * @param {any} chart
 * @param {{data: unknown[], traces: number[]}} frame
 */
export function restyle(chart, frame) {
  // The animation's own promise settles a frame late, or rejects when the next one overtakes it.
  const drawn = new Promise((done) => chart.once("plotly_transitioning", done));
  plotly()
    .animate(chart, frame, INSTANT)
    .catch(() => {});
  return drawn;
}

/**
 * Plotly's own click event reports the last hover, which lags behind a quick hand.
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
