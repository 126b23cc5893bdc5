// μ as a table, R as a strip, and one point's row of R with the distances behind it.

import { badge, el, figure } from "./dom.js";
import { pen } from "./raster.js";

/** @import {Film, Frame, Moment} from "./types.js" */

/**
 * @param {string[]} heads
 * @param {(Node | string)[][]} rows The first cell of a row names it.
 */
function table(heads, rows) {
  const head = el("tr", {}, ...heads.map((text) => el("th", { scope: "col", title: text }, text)));
  const body = rows.map(([name, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell))),
  );
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
}

/**
 * @param {Film} film
 * @param {Frame} frame
 */
export function centerTable({ columns, scales, style, text }, frame) {
  const { ids, sizes, moved, table: values = [] } = frame;
  const rows = ids.map((id, row) => [
    badge(style.looks[id]),
    sizes ? `${sizes[row]}` : "–",
    ...columns.map((_, column) => figure(values[row * columns.length + column], scales[column])),
    moved ? figure(moved[row], moved[row] * 10) : "–",
  ]);
  return table(["μ", text.size, ...columns, text.moved], rows);
}

/**
 * The point that a column of the strip shows: evenly spaced ones, when not all fit.
 * @param {Film} film
 * @param {number} column
 */
export function stripPoint({ cloud, stripColumns }, column) {
  return Math.floor((column * cloud.x.length) / stripColumns);
}

/**
 * One canvas pixel a cell; CSS stretches it.
 * @param {HTMLCanvasElement} strip
 * @param {HTMLCanvasElement} marks Ticks over the columns that changed or are picked.
 * @param {Film} film
 * @param {Moment} moment
 * @param {string} ink
 */
export function drawStrip(strip, marks, film, { frame, labels, view }, ink) {
  const { style, stripColumns: width } = film;
  Object.assign(strip, { width, height: Math.max(frame.ids.length, 1) });
  Object.assign(marks, { width, height: 1 });
  const switched = new Uint8Array(labels.length);
  for (const point of frame.rings ? (frame.switched ?? []) : []) switched[point] = 1;
  const [cells, ticks] = [pen(strip), pen(marks)];
  ticks.fillStyle = ink;
  for (let column = 0; column < width; column++) {
    const point = stripPoint(film, column);
    cells.fillStyle = style.looks[labels[point]].color;
    cells.fillRect(column, frame.ids.indexOf(labels[point]), 1, 1);
    if (switched[point]) ticks.fillRect(column, 0, 1, 1);
    if (point === view.point) {
      cells.fillStyle = "rgba(128,128,128,0.45)";
      cells.fillRect(column, 0, 1, strip.height);
    }
  }
}

/**
 * @param {Film} film
 * @param {Moment} moment
 * @returns {Node[]}
 */
export function pointRow({ probed, style, text }, { frame, labels, view }) {
  const { point } = view;
  const { ids, distances } = frame;
  if (point === null) return [el("p", { class: "km-note" }, text.pickHint)];
  if (view.step < 0) return [];
  const at = probed === "all" ? point * ids.length : 0;
  const known = distances && (probed === "all" || probed === point);
  const assigned = ids.includes(labels[point]);
  const column = (/** @type {(Node | string)[]} */ cells, chosen = false) =>
    el("div", { class: chosen ? "km-chosen" : "" }, ...cells.map((cell) => el("div", {}, cell)));
  const columns = ids.map((id, row) => {
    const distance = known ? figure(distances[at + row]) : "…";
    const r = assigned ? `${Number(labels[point] === id)}` : "–";
    return column([badge(style.looks[id]), distance, r], labels[point] === id);
  });
  return [column(["μ", el("span", { lang: "en" }, "‖x − μ‖²"), "r"]), ...columns];
}
