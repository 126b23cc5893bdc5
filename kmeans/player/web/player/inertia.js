// J by half-step, as far as the run has been shown. One scale from 0, so that of two falls the
// larger always looks larger.

import { svg } from "../dom.js";
import { figure } from "../numbers.js";

/** @import {Frame} from "../types.js" */

const [WIDTH, HEIGHT, TOP, BOTTOM] = [340, 70, 7, 6];
const MAX_DOTS = 60;
const LINE = 11;

/** @param {Frame[]} past */
export function curve(past) {
  const scored = past.filter((frame) => frame.inertia !== undefined);
  const values = scored.map((frame) => frame.inertia ?? 0);
  const ceiling = Math.max(0, ...values);
  const left = 14 + 6.5 * Math.max(figure(ceiling).length, 6);
  const floor = HEIGHT - BOTTOM;
  const chart = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  chart.append(svg("path", { class: "km-axis", d: `M${left - 6} 0V${floor}H${WIDTH}` }));
  if (values.length === 0) return chart;

  const height = (/** @type {number} */ value) => floor - (value / (ceiling || 1)) * (floor - TOP);
  const gap = (WIDTH - left - 6) / Math.max(values.length - 1, 12);
  const spots = values.map((value, i) => [left + i * gap, height(value)]);

  chart.append(svg("polyline", { points: spots.join(" ") }));
  /** @type {number[]} */
  const ticks = [];
  for (const value of [ceiling, values[values.length - 1], 0]) {
    if (ticks.some((tick) => Math.abs(height(tick) - height(value)) < LINE)) continue;
    ticks.push(value);
    chart.append(svg("text", { x: left - 12, y: height(value) + 4 }, figure(value)));
  }
  for (const [i, [cx, cy]] of spots.entries()) {
    const isLast = i === spots.length - 1;
    if (spots.length > MAX_DOTS && !isLast) continue;
    chart.append(svg("circle", { cx, cy, r: isLast ? 4 : 2.5, class: `km-${scored[i].phase}` }));
  }
  return chart;
}
