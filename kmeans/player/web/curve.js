// J by half-step, as far as the run has been shown.

import { figure, svg } from "./dom.js";

/** @import {Frame} from "./types.js" */

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [340, 70, 52, 20, 7];
const MAX_DOTS = 60;

/** @param {Frame[]} past */
export function curve(past) {
  const scored = past.filter((frame) => frame.inertia !== undefined);
  const values = scored.map((frame) => frame.inertia ?? 0);
  const chart = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  chart.append(svg("path", { class: "km-axis", d: `M${LEFT - 6} 0V${HEIGHT - 1}H${WIDTH}` }));
  if (values.length === 0) return chart;

  // The first drop dwarfs the rest, so the first value stands above a break in the axis.
  const [first, ...rest] = values;
  const [low, high] = [Math.min(...rest), Math.max(...rest)];
  const broken = rest.length > 0 && first - high > high - low;
  const [floor, ceiling] = broken ? [low, high] : [Math.min(low, first), Math.max(high, first)];
  const top = broken ? TOP + 4 : 7;
  const height = (/** @type {number} */ value) => {
    if (value > ceiling) return 7;
    return top + ((ceiling - value) / (ceiling - floor || 1)) * (HEIGHT - BOTTOM - top);
  };
  const gap = (WIDTH - LEFT - 6) / Math.max(values.length - 1, 12);
  const spots = values.map((value, i) => [LEFT + i * gap, height(value)]);

  chart.append(svg("polyline", { points: spots.join(" ") }));
  if (broken) chart.append(svg("path", { class: "km-axis", d: `M${LEFT - 10} 16l8-3m-8 6l8-3` }));
  for (const value of new Set([broken ? first : ceiling, ceiling, floor])) {
    chart.append(svg("text", { x: LEFT - 12, y: height(value) + 4 }, brief(value)));
  }
  for (const [i, [cx, cy]] of spots.entries()) {
    const isLast = i === spots.length - 1;
    if (spots.length > MAX_DOTS && !isLast) continue;
    chart.append(svg("circle", { cx, cy, r: isLast ? 4.5 : 3, class: `km-${scored[i].phase}` }));
  }
  return chart;
}

/** @param {number} value */
function brief(value) {
  const text = figure(value);
  return text.length > 6 ? value.toExponential(1).replace("+", "") : text;
}
