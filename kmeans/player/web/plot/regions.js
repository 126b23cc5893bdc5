// The tinted regions, as SVG under the chart. As traces they would take up half of a step's time.

import { svg } from "../dom.js";

/** @import {Look} from "../types.js" */
/** @import {Moment} from "../player/timeline.js" */

const EDGE = "rgba(128,128,128,0.45)";

/**
 * The regions of the last assignment.
 * @param {Moment} moment
 * @param {Look[]} looks
 */
function cells({ past }, looks) {
  const regions = past.findLast((frame) => frame.regions)?.regions;
  if (!regions) return [];
  const { ids, counts, xy } = regions;
  let at = 0;
  return ids.map((id, row) => ({
    fill: `${looks[id].color}1f`,
    corners: Array.from({ length: counts[row] }, () => [xy[at++], xy[at++]]),
  }));
}

/**
 * In pixels from the corner of the plot's axes.
 * @param {ReturnType<typeof import("./plotly.js").axesOf>} axes
 * @param {Moment} moment
 * @param {Look[]} looks
 */
export function regionPolygons({ box, toPixels }, moment, looks) {
  return cells(moment, looks).map(({ fill, corners }) => {
    const points = corners
      .map(toPixels)
      .map(([x, y]) => [x - box.left, y - box.top])
      .join(" ");
    return svg("polygon", { points, fill, stroke: EDGE });
  });
}

/**
 * The same as Plotly's own shapes, for a saved picture.
 * @param {Moment} moment
 * @param {Look[]} looks
 */
export function regionShapes(moment, looks) {
  const drawn = cells(moment, looks).filter(({ corners }) => corners.length > 0);
  return drawn.map(({ fill, corners }) => ({
    path: `M${corners.join("L")}Z`,
    fillcolor: fill,
    line: { width: 1, color: EDGE },
    layer: "below",
  }));
}
