// Small pictures of clusterings of the same points, each of which can be a button.

import { button, el } from "../dom.js";
import { markerSize, pen, Raster, trace } from "../plot/raster.js";
import { themeOf } from "../plot/theme.js";

/** @import {Card, Cards} from "../types.js" */

export class Gallery {
  fillsWidth = true;

  /**
   * @param {HTMLElement} root
   * @param {import("../mount.js").Host} host
   */
  constructor(root, { send }) {
    this.root = root;
    this.send = send;
  }

  /** @param {Cards} payload */
  update(payload) {
    const { cards, action } = payload;
    const canvases = cards.map(() => el("canvas", { "aria-hidden": "true" }));
    const elements = cards.map(({ title, caption }, i) => {
      const content = [canvases[i], el("b", {}, title), el("span", {}, caption)];
      const card = action
        ? button("card", () => this.send("click", i), ...content)
        : el("div", {}, ...content);
      return Object.assign(card, { className: "km-card", title: action });
    });
    /** @type {HTMLElement[]} */
    const columns = [];
    for (const [i, { kind }] of cards.entries()) {
      const [heading, ...lines] = kind;
      if (heading && heading !== cards[i - 1]?.kind[0]) {
        const words = [
          el("b", {}, heading),
          el("p", {}, ...lines.flatMap((line) => [line, el("br")])),
        ];
        columns.push(el("section", { "data-testid": "kind" }, ...words));
      }
      if (heading) columns.at(-1)?.append(elements[i]);
      else columns.push(elements[i]);
    }
    this.root.replaceChildren(...columns);
    this.root.dataset.cards = `${cards.length}`;
    const { clientWidth, clientHeight } = canvases[0];
    if (clientWidth === 0) return;
    const { ink } = themeOf(this.root);
    for (const [i, card] of cards.entries()) {
      draw(canvases[i], payload, card, { width: clientWidth, height: clientHeight, ink });
    }
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Cards} payload
 * @param {Card} card
 * @param {{width: number, height: number, ink: string}} frame
 */
function draw(canvas, payload, { labels, ids, centers, rings }, { width, height, ink }) {
  const { box, ratio, style } = payload;
  const [middleX, middleY] = [(box[0] + box[1]) / 2, (box[2] + box[3]) / 2];
  const unit = Math.min(width / (box[1] - box[0]), height / (box[3] - box[2]) / ratio);
  const [halfX, halfY] = [width / unit / 2, height / unit / ratio / 2];
  const raster = new Raster(canvas);
  const xRange = [middleX - halfX, middleX + halfX];
  raster.place(payload, xRange, [middleY - halfY, middleY + halfY], width, height);
  const size = markerSize(labels.length, width * height) * 0.9;
  const stamps = [];
  for (const id of new Set(labels)) stamps[id] = raster.stamp(style.looks[id], size);
  raster.draw(labels, stamps);
  raster.show();

  const context = pen(canvas);
  const radius = Math.min(Math.max(height / 19, 8), 18);
  context.scale(raster.density, raster.density);
  context.lineJoin = "round";
  /** @type {(x: number, y: number) => number[]} */
  const place = (x, y) => [
    width / 2 + (x - middleX) * unit,
    height / 2 - (y - middleY) * unit * ratio,
  ];
  for (const [x, y, isDoubled] of rings) {
    const [left, top] = place(x, y);
    context.setLineDash(isDoubled ? [] : [4, 3]);
    context.beginPath();
    context.arc(
      left,
      top,
      Math.max(height / (2.4 * Math.sqrt(ids.length + 3)), 10),
      0,
      2 * Math.PI,
    );
    Object.assign(context, { strokeStyle: isDoubled ? ink : "#e02424", lineWidth: 2 }).stroke();
  }
  context.setLineDash([]);
  for (const [row, id] of ids.entries()) {
    const [left, top] = place(centers[2 * row], centers[2 * row + 1]);
    trace(context, style.star, left, top, radius);
    Object.assign(context, { strokeStyle: ink, lineWidth: radius / 3.5 }).stroke();
    Object.assign(context, { strokeStyle: style.looks[id].color, lineWidth: radius / 8 }).stroke();
  }
}
