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
      if (!action) return el("div", {}, ...content);
      const card = button("card", () => this.send("click", i), ...content);
      card.title = action;
      return card;
    });
    this.root.replaceChildren(...elements);
    this.root.dataset.cards = `${cards.length}`;
    const { clientWidth, clientHeight } = canvases[0];
    if (clientWidth === 0) return;
    const { ink, font } = themeOf(this.root);
    for (const [i, card] of cards.entries()) {
      draw(canvases[i], payload, card, { width: clientWidth, height: clientHeight, ink, font });
    }
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Cards} payload
 * @param {Card} card
 * @param {{width: number, height: number, ink: string, font: string}} frame
 */
function draw(canvas, payload, { labels, ids, centers }, { width, height, ink, font }) {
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
  Object.assign(context, { fillStyle: ink, lineJoin: "round" });
  context.font = `bold ${radius * 1.1}px ${font}`;
  for (const [row, id] of ids.entries()) {
    const left = width / 2 + (centers[2 * row] - middleX) * unit;
    const top = height / 2 - (centers[2 * row + 1] - middleY) * unit * ratio;
    trace(context, style.star, left, top, radius);
    Object.assign(context, { strokeStyle: ink, lineWidth: radius / 3.5 }).stroke();
    Object.assign(context, { strokeStyle: style.looks[id].color, lineWidth: radius / 8 }).stroke();
    context.fillText(style.looks[id].name, left + radius * 0.6, top - radius * 0.6);
  }
}
