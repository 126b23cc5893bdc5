// The plot of one run: Plotly's chart, a raster under it for large clouds, and the glide.

import { el } from "./dom.js";
import { Handles } from "./handles.js";
import { markerSize, Raster } from "./raster.js";
import { CONFIG, plotly, themed, themeOf } from "./theme.js";
import { positions, shownIds, traces, weighted } from "./traces.js";

/** @import {Film, Frame, Moment} from "./types.js" */

/**
 * @typedef {object} StageEvents
 * @property {(point: number | null) => void} pick
 * @property {(row: number, x: number, y: number) => void} drag
 * @property {() => void} zoom
 */

const MAX_SVG_POINTS = 500;
const MAX_RINGS = 4000;
const PICK_RADIUS = 20;

export class Stage {
  /** @type {any} The element that Plotly draws in and hangs its state on. */
  plot = el("div", { class: "km-plot" });
  raster = new Raster(el("canvas"));
  title = el("p", { class: "km-title" });
  /** @type {any} Plotly writes the zoom into this object, so it lasts from step to step. */
  layout = null;
  /** @type {Moment | null} */
  moment = null;
  /** @type {Animation[]} */
  animations = [];
  placed = "";
  zoomed = false;

  /**
   * @param {Film} film
   * @param {StageEvents} events
   */
  constructor(film, events) {
    this.film = film;
    this.events = events;
    this.handles = new Handles(
      (row) => this.star(row),
      (row, left, top) => events.drag(row, ...this.toData(left, top)),
    );
    const layers = [this.raster.canvas, this.plot, this.handles.element];
    this.box = el("div", { class: "km-box", role: "img" }, ...layers);
    this.element = el("div", { class: "km-stage" }, this.title, this.box);
    this.theme = themeOf(this.box);
    this.plot.addEventListener("pointerdown", (/** @type {PointerEvent} */ down) => {
      addEventListener("pointerup", (up) => this.click(down, up), { once: true });
    });
  }

  /**
   * Starts afresh: for new data, a new size or theme, or to undo a zoom.
   * @param {Film} film
   */
  reset(film) {
    this.film = film;
    this.layout = null;
    this.moment = null;
    this.placed = "";
    this.zoomed = false;
  }

  /**
   * @param {Moment} moment
   * @param {number} glide In milliseconds.
   */
  async show(moment, glide) {
    const before = this.moment?.frame;
    this.moment = moment;
    if (!this.layout) {
      this.theme = themeOf(this.box);
      this.layout = themed(this.film.cloud.layout, this.theme, this.box);
      // On a touch screen, a swipe over the plot has to scroll the page.
      if (matchMedia("(pointer: coarse)").matches) this.layout.dragmode = false;
    }
    for (const animation of this.animations.splice(0)) animation.cancel();
    for (const part of moment.frame.ids.flatMap((_, row) => this.star(row))) {
      part?.style.removeProperty("translate");
    }
    const isNew = !this.plot.on;
    const data = traces(this.film, moment, this.theme, this.isRaster ? null : this.size);
    await plotly().react(this.plot, data, this.layout, { ...CONFIG, doubleClick: false });
    if (isNew) this.plot.on("plotly_relayout", () => this.afterZoom());
    this.overlay(moment);
    if (before && glide) this.glide(before, moment.frame, glide);
  }

  get isRaster() {
    return this.film.cloud.x.length > MAX_SVG_POINTS;
  }

  get size() {
    const { scale } = this.theme;
    const area = (this.layout.width * this.layout.height) / scale ** 2;
    return markerSize(this.film.cloud.x.length, area) * scale;
  }

  /** The axes as Plotly has fitted them. It has no public way to tell. */
  get axes() {
    const { xaxis, yaxis } = this.plot._fullLayout;
    return [xaxis, yaxis];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  toPixels(x, y) {
    return this.axes.map((axis, i) => axis._offset + axis.l2p(i ? y : x));
  }

  /**
   * @param {number} left
   * @param {number} top
   * @returns {[number, number]}
   */
  toData(left, top) {
    const [x, y] = this.axes.map((axis, i) =>
      axis.p2l(Math.min(Math.max((i ? top : left) - axis._offset, 0), axis._length)),
    );
    return [x, y];
  }

  afterZoom() {
    this.zoomed = true;
    if (this.moment) this.overlay(this.moment);
    this.events.zoom();
  }

  /**
   * Draws what lies on Plotly's axes but is not Plotly's.
   * @param {Moment} moment
   */
  overlay(moment) {
    const { cloud, text } = this.film;
    const stars = cloud.draggable ? [...positions(moment.frame).values()] : [];
    const spots = stars.map(([x, y]) => this.toPixels(x, y));
    this.handles.show(moment.view.step < 0 ? [] : spots, text.drag);
    this.raster.canvas.hidden = !this.isRaster;
    if (this.isRaster) this.paint(moment);
  }

  /** @param {Moment} moment */
  paint(moment) {
    const { raster, size } = this;
    const { cloud, style } = this.film;
    const { weights, rings, switched } = moment.frame;
    const [x, y] = this.axes;
    const placed = [x.range, y.range, x._length, y._length].join();
    if (placed !== this.placed) {
      this.placed = placed;
      raster.place(cloud, x.range, y.range, x._length, y._length);
      const box = { left: x._offset, top: y._offset, width: x._length, height: y._length };
      for (const [side, pixels] of Object.entries(box)) {
        raster.canvas.style.setProperty(side, `${pixels}px`);
      }
    }
    const ids = shownIds(cloud, moment);
    const plain = style.looks[style.looks.length - 1];
    raster.clear();
    if (weights && !moment.view.truth) {
      const sized = (/** @type {unknown} */ _, /** @type {number} */ weight) =>
        raster.stamp(plain, weighted(size, weight - (weight % 16)));
      raster.draw(weights, Array.from({ length: 256 }, sized));
    } else {
      const stamps = style.looks.map((look) => raster.stamp(look, size));
      raster.draw(ids, stamps);
    }
    // Any more rings would hide the very colors that changed.
    if (rings && switched && switched.length <= MAX_RINGS) {
      const ring = raster.stamp({ ...plain, color: this.theme.ink }, size * 1.5 + 2, true);
      raster.draw(ids, Array(style.looks.length).fill(ring), switched);
    }
    raster.show();
  }

  /**
   * The halo, the marker and the number that Plotly drew for one center.
   * @param {number} row
   * @returns {(SVGElement | undefined)[]}
   */
  star(row) {
    const parts = [".tracehalos .point", ".tracestars .point", ".tracestars .textpoint"];
    return parts.map((part) => this.plot.querySelectorAll(part)[row]);
  }

  /**
   * Plotly has drawn the stars where they end; the browser slides them there without a redraw.
   * @param {Frame} before
   * @param {Frame} after
   * @param {number} duration
   */
  glide(before, after, duration) {
    const origins = positions(before);
    const timing = { duration, easing: "ease-in-out" };
    for (const [row, [id, [x, y]]] of [...positions(after)].entries()) {
      const [fromX = x, fromY = y] = origins.get(id) ?? after.ghosts ?? [];
      if (fromX === x && fromY === y) continue;
      const [from, to] = [this.toPixels(fromX, fromY), this.toPixels(x, y)];
      const translate = [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"];
      for (const part of this.star(row)) {
        if (part) this.animations.push(part.animate({ translate }, timing));
      }
    }
    if (this.animations.length === 0) return;
    for (const line of this.plot.querySelectorAll(".tracemove, .tracespokes, .tracerays")) {
      this.animations.push(line.animate({ visibility: ["hidden", "hidden"] }, duration));
    }
  }

  /**
   * @param {PointerEvent} down
   * @param {PointerEvent} up
   */
  click(down, up) {
    if (Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) > 4) return;
    const box = this.box.getBoundingClientRect();
    const [xAxis, yAxis] = this.axes;
    const left = up.clientX - box.left - xAxis._offset;
    const top = up.clientY - box.top - yAxis._offset;
    const { x, y } = this.film.cloud;
    let [under, gap] = [/** @type {number | null} */ (null), PICK_RADIUS];
    for (let i = 0; i < x.length; i++) {
      const pixels = Math.hypot(xAxis.l2p(x[i]) - left, yAxis.l2p(y[i]) - top);
      if (pixels < gap) [under, gap] = [i, pixels];
    }
    this.events.pick(under);
  }

  /** @param {string} filename */
  async save(filename) {
    const [x, y] = this.axes;
    const cloud = () => ({
      source: this.raster.canvas.toDataURL(),
      ...{ xref: "paper", yref: "paper", x: 0, y: 1, sizex: 1, sizey: 1 },
      ...{ sizing: "stretch", layer: "below" },
    });
    const layout = {
      ...this.layout,
      xaxis: { ...this.layout.xaxis, range: x.range },
      yaxis: { ...this.layout.yaxis, range: y.range },
      paper_bgcolor: this.theme.paper,
      images: this.isRaster ? [cloud()] : [],
    };
    const { width, height } = layout;
    const options = { format: "png", filename, width, height, scale: 2 };
    await plotly().downloadImage({ data: this.plot.data, layout }, options);
  }

  destroy() {
    plotly().purge(this.plot);
    this.element.remove();
  }
}
