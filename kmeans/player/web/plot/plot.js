// The plot of one run: Plotly's chart, a raster under it for large clouds, and the glide.

import { el, svg } from "../dom.js";
import { Handles } from "./handles.js";
import { axesOf, CONFIG, drawnFor, onClick, plotly, restyle } from "./plotly.js";
import { markerSize, Raster } from "./raster.js";
import { regionPolygons, regionShapes } from "./regions.js";
import { themed, themeOf } from "./theme.js";
import { positions, ringed, shownIds, traces, weighted } from "./traces.js";

/** @import {Film, Frame} from "../types.js" */
/** @import {Moment} from "../player/timeline.js" */

const MAX_SVG_POINTS = 500;
const MAX_SAVED_SVG_POINTS = 5000;
const PICK_RADIUS = 20;
const SMALL_PLOT = 400;

export class Plot {
  /** @type {any} The element that Plotly draws in and hangs its state on. */
  chart = el("div", { class: "km-plot" });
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
  /** @type {number[][] | null} */
  zoom = null;

  /**
   * @param {Film} film
   * @param {import("../player/player.js").Player} player
   */
  constructor(film, player) {
    this.film = film;
    this.player = player;
    const pick = (/** @type {number[]} */ spot) => player.pick(this.pointAt(spot));
    const drop = (/** @type {number} */ row, /** @type {number[]} */ spot) => {
      const centers = Float64Array.from(this.moment?.frame.centers ?? []);
      centers.set(axesOf(this.chart).toData(spot), 2 * row);
      player.drag(centers);
    };
    this.handles = new Handles((row) => this.star(row), drop, pick);
    const layers = [this.underlay, this.chart, this.handles.element];
    this.box = el("div", { class: "km-box", role: "img" }, ...layers);
    this.element = el("div", { class: "km-figure" }, this.title, this.box);
    player.area.append(this.element);
    this.theme = themeOf(this.box);
    onClick(this.chart, pick);
  }

  /**
   * Keeps the axes unless their ranges, size or theme have changed, and the zoom with the ranges.
   * @param {Film} film
   */
  load(film) {
    const axes = JSON.stringify(film.scatter.layout);
    const setting = JSON.stringify([axes, themeOf(this.box), this.player.size, film.tracks.length]);
    if (setting !== this.setting) this.layout = null;
    if (axes !== JSON.stringify(this.film.scatter.layout)) this.zoom = null;
    this.setting = setting;
    this.film = film;
    this.moment = null;
    this.placed = "";
  }

  /** @param {number[][] | null} zoom */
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
    for (const part of this.chart.querySelectorAll("[style*=translate]"))
      part.style.removeProperty("translate");
    const data = traces(this.film, moment, this.theme, this.isRaster ? null : this.size);
    await this.draw(data);
    this.overlay(moment);
    if (before && glide) this.glide(before, moment.frame, glide);
  }

  /** @param {{uid: string}[]} data */
  async draw(data) {
    const { chart } = this;
    const names = (/** @type {{uid: string}[]} */ list) => list.map(({ uid }) => uid).join();
    const before = this.drawn;
    this.drawn = data.map((trace) => JSON.stringify(trace));
    if (chart.layout === this.layout && names(chart.data) === names(data)) {
      const changed = [...data.keys()].filter((i) => this.drawn[i] !== before[i]);
      if (changed.length)
        await restyle(chart, { data: changed.map((i) => data[i]), traces: changed });
      return;
    }
    const isNew = !chart.on;
    await plotly().react(chart, data, this.layout, { ...CONFIG, doubleClick: false });
    if (isNew) chart.on("plotly_relayout", () => this.afterZoom());
  }

  /**
   * @param {string} title
   * @param {Frame} frame
   */
  name(title, { heading, score, sentence }) {
    this.title.textContent = [title, heading, score].filter(Boolean).join(" · ");
    this.box.ariaLabel = `${title} ${sentence}`;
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
    this.zoom = axesOf(this.chart).ranges;
    if (this.moment) this.overlay(this.moment);
    this.player.render();
  }

  /**
   * Draws what lies on Plotly's axes but is not Plotly's.
   * @param {Moment} moment
   */
  overlay(moment) {
    const { scatter, draggable, style, text } = this.film;
    const axes = axesOf(this.chart);
    const { box, ranges } = axes;
    const placed = JSON.stringify([box, ranges]);
    if (placed !== this.placed) {
      this.placed = placed;
      for (const [side, pixels] of Object.entries(box)) {
        this.underlay.style.setProperty(side, `${pixels}px`);
      }
      if (this.isRaster) this.raster.place(scatter, ranges[0], ranges[1], box.width, box.height);
    }
    this.regions.replaceChildren(...regionPolygons(axes, moment, style.looks));
    const spots = draggable ? [...positions(moment.frame).values()].map(axes.toPixels) : [];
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
    raster.pixels.fill(0);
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
    const outlines = ["halos", "stars", "names"].map((uid) => drawnFor(this.chart, uid, ".point"));
    return [...outlines, drawnFor(this.chart, "names", ".textpoint")].map((parts) => parts[row]);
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
      const [from, to] = [
        [fromX, fromY],
        [x, y],
      ].map(axesOf(this.chart).toPixels);
      const translate = [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"];
      for (const part of this.star(row)) {
        if (part) this.animations.push(part.animate({ translate }, timing));
      }
    }
    if (this.animations.length === 0) return;
    for (const line of ["spokes", "rays"].flatMap((uid) => drawnFor(this.chart, uid))) {
      this.animations.push(line.animate({ visibility: ["hidden", "hidden"] }, duration));
    }
  }

  /** @param {number[]} spot */
  pointAt(spot) {
    const { toPixels } = axesOf(this.chart);
    const { x, y } = this.film.scatter;
    let [under, gap] = [/** @type {number | null} */ (null), PICK_RADIUS];
    for (let i = 0; i < x.length; i++) {
      const [left, top] = toPixels([x[i], y[i]]);
      const pixels = Math.hypot(left - spot[0], top - spot[1]);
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
    const [x, y] = axesOf(this.chart).ranges;
    const cloud = () => ({
      source: this.raster.canvas.toDataURL(),
      ...{ xref: "paper", yref: "paper", x: 0, y: 1, sizex: 1, sizey: 1 },
      ...{ sizing: "stretch", layer: "below" },
    });
    const layout = {
      ...this.layout,
      xaxis: { ...this.layout.xaxis, range: x },
      yaxis: { ...this.layout.yaxis, range: y },
      paper_bgcolor: theme.paper,
      shapes: regionShapes(moment, film.style.looks),
      images: asRaster ? [cloud()] : [],
    };
    const { width, height } = layout;
    const options = { format: "png", filename, width, height, scale: 2 };
    await plotly().downloadImage({ data, layout }, options);
  }

  destroy() {
    plotly().purge(this.chart);
    this.element.remove();
  }
}
