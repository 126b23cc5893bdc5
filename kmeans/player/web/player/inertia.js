// J by half-step, as far as the run has been shown. One scale from 0, so that of two falls the
// larger always looks larger.

import { figure, svg } from "../dom.js";

/** @import {Frame} from "../types.js" */

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [340, 70, 52, 7, 6];
const MAX_DOTS = 60;
const LINE = 11;

/** @param {Frame[]} past */
export function curve(past) {
  const scored = past.filter((frame) => frame.inertia !== undefined);
  const values = scored.map((frame) => frame.inertia ?? 0);
  const floor = HEIGHT - BOTTOM;
  const chart = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  chart.append(svg("path", { class: "km-axis", d: `M${LEFT - 6} 0V${floor}H${WIDTH}` }));
  if (values.length === 0) return chart;

  const ceiling = Math.max(...values);
  const height = (/** @type {number} */ value) => floor - (value / (ceiling || 1)) * (floor - TOP);
  const gap = (WIDTH - LEFT - 6) / Math.max(values.length - 1, 12);
  const spots = values.map((value, i) => [LEFT + i * gap, height(value)]);

  chart.append(svg("polyline", { points: spots.join(" ") }));
  /** @type {number[]} */
  const ticks = [];
  for (const value of [ceiling, values[values.length - 1], 0]) {
    if (ticks.some((tick) => Math.abs(height(tick) - height(value)) < LINE)) continue;
    ticks.push(value);
    chart.append(svg("text", { x: LEFT - 12, y: height(value) + 4 }, brief(value)));
  }
  for (const [i, [cx, cy]] of spots.entries()) {
    const isLast = i === spots.length - 1;
    if (spots.length > MAX_DOTS && !isLast) continue;
    chart.append(svg("circle", { cx, cy, r: isLast ? 4 : 2.5, class: `km-${scored[i].phase}` }));
  }
  return chart;
}

/** @param {number} value */
function brief(value) {
  const text = figure(value);
  return text.length > 6 ? value.toExponential(1).replace("+", "") : text;
}
