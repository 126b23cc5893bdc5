// The plot of one run: Plotly's chart, a raster under it for large clouds, and the glide.

import { el, svg } from "../dom.js";
import { Handles } from "./handles.js";
import { axesOf, onClick, toData, toPixels } from "./plotly.js";
import { markerSize, Raster } from "./raster.js";
import { regionPolygons, regionShapes } from "./regions.js";
import { CONFIG, plotly, themed, themeOf } from "./theme.js";
import { positions, ringed, shownIds, traces, weighted } from "./traces.js";

/** @import {Film, Frame, Moment, Zoom} from "../types.js" */

/**
 * @typedef {object} PlotEvents
 * @property {(point: number | null) => void} pick
 * @property {(centers: Float64Array) => void} drag Where all the stars now are.
 * @property {() => void} zoom
 */

const MAX_SVG_POINTS = 500;
const MAX_SAVED_SVG_POINTS = 5000;
const PICK_RADIUS = 20;
const SMALL_PLOT = 400;
const INSTANT = {
  mode: "immediate",
  transition: { duration: 0 },
  frame: { duration: 0, redraw: false },
};

export class Plot {
  /** @type {any} The element that Plotly draws in and hangs its state on. */
  plot = el("div", { class: "km-plot" });
  raster = new Raster(el("canvas"));
  regions = svg("svg");
  /** Covers the axes exactly, and holds what is drawn under the chart. */
  underlay = el("div", { class: "km-underlay" }, this.regions, this.raster.canvas);
  title = el("p", { class: "km-title" }, "\u00a0");
  /** @type {any} Plotly writes the zoom into this object, so it lasts from step to step. */
  layout = null;
  /** @type {Moment | null} */
  moment = null;
  /** @type {Animation[]} */
  animations = [];
  /** @type {string[]} Each trace as it was last drawn. */
  drawn = [];
  setting = "";
  placed = "";
  /** @type {Zoom | null} */
  zoom = null;

  /**
   * @param {Film} film
   * @param {PlotEvents} events
   */
  constructor(film, events) {
    this.film = film;
    this.events = events;
    const pick = (/** @type {number[]} */ spot) => events.pick(this.pointAt(spot));
    const drop = (/** @type {number} */ row, /** @type {number[]} */ spot) => {
      const centers = Float64Array.from(this.moment?.frame.centers ?? []);
      centers.set(Object.values(toData(this.plot, spot)), 2 * row);
      events.drag(centers);
    };
    this.handles = new Handles((row) => this.star(row), drop, pick);
    const layers = [this.underlay, this.plot, this.handles.element];
    this.box = el("div", { class: "km-box", role: "img" }, ...layers);
    this.element = el("div", { class: "km-figure" }, this.title, this.box);
    this.theme = themeOf(this.box);
    onClick(this.plot, pick);
  }

  /**
   * Keeps the axes unless their ranges, size or theme have changed, and the zoom with the ranges.
   * @param {Film} film
   */
  load(film) {
    const { clientWidth, clientHeight } = this.box;
    const setting = JSON.stringify([
      film.scatter.layout,
      themeOf(this.box),
      clientWidth,
      clientHeight,
    ]);
    if (setting !== this.setting) this.layout = null;
    if (JSON.stringify(film.scatter.layout) !== JSON.stringify(this.film.scatter.layout))
      this.zoom = null;
    this.setting = setting;
    this.film = film;
    this.moment = null;
    this.placed = "";
  }

  /** @param {Zoom | null} zoom */
  zoomTo(zoom) {
    if (zoom !== this.zoom) this.layout = null;
    this.zoom = zoom;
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
      this.layout = themed(this.film.scatter.layout, this.theme, this.box);
      if (this.zoom)
        [this.layout.xaxis.range, this.layout.yaxis.range] = structuredClone(this.zoom);
      // On a small plot the type keeps its size, but the markers make room.
      if (this.box.clientWidth < SMALL_PLOT) this.theme.scale *= 0.8;
      // On a touch screen, a swipe over the plot has to scroll the page.
      if (matchMedia("(pointer: coarse)").matches) this.layout.dragmode = false;
    }
    for (const animation of this.animations.splice(0)) animation.cancel();
    for (const part of moment.frame.ids.flatMap((_, row) => this.star(row))) {
      part?.style.removeProperty("translate");
    }
    const data = traces(this.film, moment, this.theme, this.isRaster ? null : this.size);
    await this.draw(data);
    this.overlay(moment);
    if (before && glide) this.glide(before, moment.frame, glide);
  }

  /** @param {{uid: string}[]} data */
  async draw(data) {
    const { plot } = this;
    const names = (/** @type {{uid: string}[]} */ list) => list.map(({ uid }) => uid).join();
    const before = this.drawn;
    this.drawn = data.map((trace) => JSON.stringify(trace));
    if (plot.layout === this.layout && names(plot.data) === names(data)) {
      // An instant animation leaves the axes alone, which halves the work. Its own promise
      // settles only a frame after the drawing, or rejects when the next step overtakes it.
      const changed = [...data.keys()].filter((i) => this.drawn[i] !== before[i]);
      const frame = { data: changed.map((i) => data[i]), traces: changed };
      if (changed.length === 0) return;
      const drawn = new Promise((done) => plot.once("plotly_transitioning", done));
      plotly()
        .animate(plot, frame, INSTANT)
        .catch(() => {});
      await drawn;
      return;
    }
    const isNew = !plot.on;
    await plotly().react(plot, data, this.layout, { ...CONFIG, doubleClick: false });
    if (isNew) plot.on("plotly_relayout", () => this.afterZoom());
  }

  get isRaster() {
    return this.film.scatter.x.length > MAX_SVG_POINTS;
  }

  get size() {
    const { scale } = this.theme;
    const area = (this.layout.width * this.layout.height) / scale ** 2;
    return markerSize(this.film.scatter.x.length, area) * scale;
  }

  afterZoom() {
    this.zoom = axesOf(this.plot).map((axis) => [...axis.range]);
    if (this.moment) this.overlay(this.moment);
    this.events.zoom();
  }

  /**
   * Draws what lies on Plotly's axes but is not Plotly's.
   * @param {Moment} moment
   */
  overlay(moment) {
    const { scatter, style, text } = this.film;
    const [x, y] = axesOf(this.plot);
    const placed = [x.range, y.range, x._length, y._length].join();
    if (placed !== this.placed) {
      this.placed = placed;
      const box = { left: x._offset, top: y._offset, width: x._length, height: y._length };
      for (const [side, pixels] of Object.entries(box)) {
        this.underlay.style.setProperty(side, `${pixels}px`);
      }
      if (this.isRaster) this.raster.place(scatter, x.range, y.range, x._length, y._length);
    }
    this.regions.replaceChildren(...regionPolygons(this.plot, moment, style.looks));
    const stars = scatter.draggable ? [...positions(moment.frame).values()] : [];
    const spots = stars.map((star) => toPixels(this.plot, star));
    this.handles.show(moment.view.step < 0 ? [] : spots, text.drag);
    this.raster.canvas.hidden = !this.isRaster;
    if (this.isRaster) this.paint(moment);
  }

  /** @param {Moment} moment */
  paint(moment) {
    const { raster, size } = this;
    const { scatter, style } = this.film;
    const { weights } = moment.frame;
    const ids = shownIds(scatter, moment);
    const plain = style.looks[style.looks.length - 1];
    raster.clear();
    const ring = raster.stamp({ ...plain, color: this.theme.ink }, size * 1.5 + 2, true);
    raster.draw(ids, Array(style.looks.length).fill(ring), ringed(moment.frame));
    if (weights && !moment.view.truth) {
      const sized = (/** @type {unknown} */ _, /** @type {number} */ weight) =>
        raster.stamp(plain, weighted(size, weight - (weight % 16)));
      raster.draw(weights, Array.from({ length: 256 }, sized));
    } else {
      const stamps = style.looks.map((look) => raster.stamp(look, size));
      raster.draw(ids, stamps);
    }
    raster.show();
  }

  /**
   * The outlines and the number that Plotly drew for one center.
   * @param {number} row
   * @returns {(SVGElement | undefined)[]}
   */
  star(row) {
    const parts = [
      ".tracehalos .point",
      ".tracestars .point",
      ".tracenames .point",
      ".tracenames .textpoint",
    ];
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
      const [from, to] = [toPixels(this.plot, [fromX, fromY]), toPixels(this.plot, [x, y])];
      const translate = [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"];
      for (const part of this.star(row)) {
        if (part) this.animations.push(part.animate({ translate }, timing));
      }
    }
    if (this.animations.length === 0) return;
    for (const line of this.plot.querySelectorAll(".tracespokes, .tracerays")) {
      this.animations.push(line.animate({ visibility: ["hidden", "hidden"] }, duration));
    }
  }

  /** @param {number[]} spot */
  pointAt(spot) {
    const [xAxis, yAxis] = axesOf(this.plot);
    const [left, top] = [spot[0] - xAxis._offset, spot[1] - yAxis._offset];
    const { x, y } = this.film.scatter;
    let [under, gap] = [/** @type {number | null} */ (null), PICK_RADIUS];
    for (let i = 0; i < x.length; i++) {
      const pixels = Math.hypot(xAxis.l2p(x[i]) - left, yAxis.l2p(y[i]) - top);
      if (pixels < gap) [under, gap] = [i, pixels];
    }
    return under;
  }

  /** @param {string} filename */
  async save(filename) {
    const { film, moment, theme } = this;
    if (!moment) return;
    // There is no hurry here, so Plotly draws more of the points itself, sharp at any size.
    const asRaster = film.scatter.x.length > MAX_SAVED_SVG_POINTS;
    const data = traces(film, moment, theme, asRaster ? null : this.size);
    const [x, y] = axesOf(this.plot);
    const cloud = () => ({
      source: this.raster.canvas.toDataURL(),
      ...{ xref: "paper", yref: "paper", x: 0, y: 1, sizex: 1, sizey: 1 },
      ...{ sizing: "stretch", layer: "below" },
    });
    const layout = {
      ...this.layout,
      xaxis: { ...this.layout.xaxis, range: x.range },
      yaxis: { ...this.layout.yaxis, range: y.range },
      paper_bgcolor: theme.paper,
      shapes: regionShapes(moment, film.style.looks),
      images: asRaster ? [cloud()] : [],
    };
    const { width, height } = layout;
    const options = { format: "png", filename, width, height, scale: 2 };
    await plotly().downloadImage({ data, layout }, options);
  }

  destroy() {
    plotly().purge(this.plot);
    this.element.remove();
  }
}
