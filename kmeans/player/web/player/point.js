// The picked point: its row of R, the distances behind it, and the sum that gives one of them.

import { badge, el } from "../dom.js";
import { figure } from "../numbers.js";

/** @import {Film, Frame} from "../types.js" */
/** @import {Moment} from "./timeline.js" */

/**
 * The point's place in the film's `probe`, or -1 if the server has yet to send it.
 * @param {Film} film
 * @param {number | null} point
 */
export function probed({ probe, columns }, point) {
  if (!probe || point === null) return -1;
  const index = point - probe.first;
  return index >= 0 && index * columns.length < probe.values.length ? index : -1;
}

/**
 * One point of a flat list, or one center, as the μ table shows it.
 * @param {Film} film
 * @param {ArrayLike<number>} values
 * @param {number} index
 */
export function coordinates({ scales }, values, index) {
  return scales.map((scale, column) => figure(values[index * scales.length + column], scale));
}

/**
 * @param {Film} film
 * @param {Frame} frame
 * @param {number} index In the probe.
 * @param {number} row Of the center.
 */
function terms(film, { table }, index, row) {
  const { divisors, probe, text } = film;
  const center = coordinates(film, table ?? [], row);
  const squares = coordinates(film, probe?.values ?? [], index).map((x, column) => {
    const mu = center[column].startsWith("−") ? `(${center[column]})` : center[column];
    const difference = `(${x}\u00a0−\u00a0${mu})`;
    return divisors
      ? `(${difference}\u2060/\u2060${figure(divisors[column], divisors[column])})²`
      : `${difference}²`;
  });
  return [...squares, ...(text.moreColumns ? ["…"] : [])].join(" + ");
}

/**
 * @param {Film} film
 * @param {Moment} moment
 * @param {number | null} asked The id of the center whose sum to show; by default the point's own.
 * @returns {Node[]}
 */
export function pointRow(film, { frame, labels, view }, asked) {
  const { style, text } = film;
  const { point } = view;
  const { ids, distances } = frame;
  if (point === null) return [el("p", { class: "km-note" }, text.pickHint)];
  if (view.step < 0) return [];
  const index = probed(film, point);
  const isKnown = distances !== undefined && index >= 0;
  const distance = (/** @type {number} */ row) => {
    const value = isKnown ? distances[index * ids.length + row] : null;
    return value === null ? "…" : figure(value, value);
  };
  const own = ids.indexOf(labels[point]);
  const summed = ids.includes(asked ?? -1) ? ids.indexOf(asked ?? -1) : Math.max(own, 0);
  const lines = (/** @type {(Node | string)[]} */ cells) =>
    cells.map((cell) => el("div", {}, cell));
  const columns = ids.map((id, row) => {
    const cells = [badge(style.looks[id]), distance(row), own < 0 ? "–" : `${Number(row === own)}`];
    const attributes = { type: "button", title: text.showSum, value: id };
    const choice = el(
      "button",
      { ...attributes, "aria-current": `${row === summed}` },
      ...lines(cells),
    );
    return el("div", { class: row === own ? "km-chosen" : "" }, choice);
  });
  const heads = el("div", {}, ...lines(["μ", el("span", { lang: "en" }, "‖x − μ‖²"), "r"]));
  if (!isKnown) return [heads, ...columns];
  const sum = `${terms(film, frame, index, summed)} ≈\u00a0${distance(summed)}`;
  const line = el(
    "p",
    { class: "km-sum", "data-testid": "sum" },
    badge(style.looks[ids[summed]]),
    `: ${sum}`,
  );
  return [heads, ...columns, line];
}
