// μ as a table, and R as a strip.

import { badge, el } from "../dom.js";
import { figure } from "../numbers.js";
import { pen } from "../plot/raster.js";
import { coordinates, probed } from "./point.js";

/** @import {Film} from "../types.js" */
/** @import {Moment} from "./timeline.js" */

/** @param {(Node | string)[][]} cells The first row and the first column hold the names. */
function table([heads, ...rows]) {
  const head = el("tr", {}, ...heads.map((name) => el("th", { scope: "col" }, name)));
  const body = rows.map(([name, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell))),
  );
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
}

/**
 * The centers, and in the same units the picked point and what standardizing divides by.
 * @param {Film} film
 * @param {Moment} moment
 */
export function centerTable(film, { frame, view }) {
  const { columns, divisors, probe, style, text } = film;
  const { ids, sizes, moved, table: centers = [] } = frame;
  const index = probed(film, view.point);
  /** @type {(Node | string)[][]} */
  const cells = [["μ", text.size, ...columns, text.moved]];
  if (probe && index >= 0) {
    cells.push([el("i", {}, "x"), "", ...coordinates(film, probe.values, index), ""]);
  }
  for (const [row, id] of ids.entries()) {
    const move = moved ? figure(moved[row], moved[row], 3) : "–";
    const size = sizes ? figure(sizes[row]) : "–";
    cells.push([badge(style.looks[id]), size, ...coordinates(film, centers, row), move]);
  }
  if (divisors) cells.push([text.divisor, "", ...Array.from(divisors, (sd) => figure(sd, sd)), ""]);
  // The longer side runs down the panel.
  const isTurned = columns.length > 2 && columns.length >= ids.length;
  const turned = () => cells[0].map((_, column) => cells.map((row) => row[column]));
  const element = table(isTurned ? turned() : cells);
  element.classList.toggle("km-turned", isTurned);
  return [element, el("p", { class: "km-note" }, text.moreColumns)];
}

/**
 * The point that a column of the strip shows: evenly spaced ones, when not all fit.
 * @param {Film} film
 * @param {number} column
 */
export function stripPoint({ scatter, stripColumns }, column) {
  return Math.floor((column * scatter.x.length) / stripColumns);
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
