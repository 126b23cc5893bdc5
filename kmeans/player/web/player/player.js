// The player: holds the step, and has the plots, the panel and the buttons show it.

import { el } from "../dom.js";
import { Plot } from "../plot/plot.js";
import { Panel } from "./panel.js";
import { probed } from "./point.js";
import { Timeline } from "./timeline.js";
import { Tools } from "./tools.js";
import { Transport } from "./transport.js";

/** @import {Arrival, Film, View} from "../types.js" */

const STEP_MS = 1000;
const GLIDE_MS = 450;

export class Player {
  /** @type {Film | undefined} */
  film;
  /** @type {Arrival | undefined} */
  arrival;
  /** @type {View} */
  view = { step: 0, truth: false, spokes: false, point: null };
  /** @type {Plot[]} */
  plots = [];
  /** @type {Timeline[]} */
  timelines = [];
  /** @type {{id: number, step: number, centers: Float64Array} | null} Not yet answered. */
  drop = null;
  area = el("div", { class: "km-plots" });
  size = "";
  timer = 0;
  /** While true, a frame is on its way to the screen and further steps wait for it. */
  painting = false;
  stale = false;

  /**
   * @param {HTMLElement} root
   * @param {import("../mount.js").Host} host
   */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    const act = (/** @type {string} */ action) => this.act(action);
    this.tools = new Tools(act);
    this.transport = new Transport(act, (step) => this.seek(step));
    this.panel = new Panel(this);
    const parts = [this.tools.element, this.area, this.tools.note, this.transport.element];
    const screen = el("div", { class: "km-screen" }, ...parts);
    root.append(el("div", { class: "km-layout" }, screen, this.panel.element));
    this.stopListening = host.listen("first", act);
    this.resizes = new ResizeObserver(() => this.measure() !== this.size && this.redraw());
    this.resizes.observe(this.area);
  }

  /**
   * @param {Film} film
   * @param {Arrival} [arrival]
   */
  update(film, arrival) {
    const hasArrived = !this.film || arrival?.id !== this.arrival?.id;
    // The answer to an earlier drag would put back the stars that were dragged since.
    const isOvertaken = this.drop && ![this.drop.id, this.film?.dropped].includes(film.dropped);
    if (isOvertaken && !hasArrived) return;
    [this.drop, this.arrival] = [null, arrival];
    const bookmark = hasArrived ? this.host.bookmarkOf?.(film.id) : undefined;
    if (hasArrived || film.id !== this.film?.id) {
      this.pause();
      const left = arrival?.byMenu ? bookmark?.view : {};
      const switches = hasArrived ? film.usual : this.view;
      this.view = { ...switches, point: null, ...film.opening, ...left };
    }
    this.film = film;
    this.timelines = film.tracks.map((track) => new Timeline(track, film));
    for (const plot of this.plots.splice(film.tracks.length)) plot.destroy();
    while (this.plots.length < film.tracks.length) this.plots.push(new Plot(film, this));
    this.root.dataset.mode = film.mode;
    for (const part of [this.tools, this.transport, this.panel]) part.load(film);
    this.redraw(hasArrived ? (bookmark?.zoom ?? null) : undefined);
    this.askForPoint();
  }

  measure() {
    this.root.style.setProperty("--height", this.host.height(this.root));
    return `${this.area.clientWidth} ${this.area.clientHeight}`;
  }

  /** @param {number[][] | null} [zoom] By default, each plot keeps its own. */
  redraw(zoom) {
    if (!this.film) return;
    this.size = this.measure();
    for (const plot of this.plots) plot.load(this.film);
    if (zoom !== undefined) this.plots[0].zoomTo(zoom);
    this.render();
  }

  /**
   * @param {string} action
   * @returns {boolean} Whether it did anything.
   */
  act(action) {
    if (!this.film) return false;
    const { step } = this.view;
    const [first, last] = this.film.span;
    /** @type {Record<string, number>} */
    const targets = { next: step + 1, back: step - 1, first: step > 0 ? 0 : first, last };
    if (first === last && (action in targets || action === "play")) return false;
    if (action in targets) return this.seek(targets[action]);
    if (action === "truth" || action === "spokes") this.view[action] = !this.view[action];
    else if (action === "play" && this.timer) this.pause();
    else if (action === "play") this.play(step === last ? Math.max(first, 0) : step + 1);
    else if (action === "unzoom") for (const plot of this.plots) plot.zoomTo(null);
    else if (action === "save") this.plots[0].save(`kmeans-step-${step}`);
    else return false;
    this.render();
    return true;
  }

  /** @param {number} step */
  seek(step) {
    const [first, last] = this.film?.span ?? [0, 0];
    const before = this.view.step;
    this.pause();
    this.view.step = Math.min(Math.max(step, first), last);
    this.render();
    return this.view.step !== before;
  }

  /** @param {number} step */
  play(step) {
    this.view.step = step;
    const advance = () => {
      this.play(step + 1);
      this.render();
    };
    const atEnd = step === this.film?.span[1];
    this.timer = atEnd ? 0 : setTimeout(advance, STEP_MS / this.transport.speed);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /** @param {number | null} point */
  pick(point) {
    this.view.point = point;
    this.askForPoint();
    this.render();
  }

  askForPoint() {
    const { film, view } = this;
    if (film?.mode !== "run" || view.point === null) return;
    if (probed(film, view.point) < 0) this.host.send("pick", view.point);
  }

  /** @param {Float64Array} centers */
  drag(centers) {
    this.pause();
    this.drop = { id: Math.random(), step: this.view.step, centers };
    this.host.send("drag", { id: this.drop.id, centers: [...centers] });
    this.render();
  }

  /** Paints at once, but at most once a frame: a held key skips ahead instead of lagging. */
  async render() {
    const { film, plots } = this;
    this.stale = this.painting;
    if (!film || this.painting) return;
    this.painting = true;
    try {
      const view = { ...this.view };
      const moments = this.timelines.map((timeline) => timeline.at(view));
      const { step, centers } = this.drop ?? {};
      if (centers && step === view.step) moments[0].frame = { ...moments[0].frame, centers };
      const isStill = centers || matchMedia("(prefers-reduced-motion)").matches;
      const glide = isStill ? 0 : GLIDE_MS / Math.max(this.transport.speed, 1);
      for (const [i, plot] of plots.entries()) plot.name(film.tracks[i].title, moments[i].frame);
      await Promise.all(plots.map((plot, i) => plot.show(moments[i], glide)));
      this.transport.show(film, view.step, this.timer !== 0);
      const zoomed = plots.some((plot) => plot.zoom);
      this.tools.show(moments, zoomed);
      if (film.mode === "run") this.panel.show(film, moments[0], plots[0].theme.ink);
      const { inertia = "" } = moments[0].frame;
      Object.assign(this.root.dataset, { step: view.step, steps: film.steps, inertia });
      this.root.dataset.run = film.id;
      this.host.showView?.(film, { view, zoom: plots[0].zoom }, this.arrival);
    } finally {
      requestAnimationFrame(() => {
        this.painting = false;
        if (this.stale) this.render();
      });
    }
  }

  destroy() {
    this.film = undefined;
    this.pause();
    this.stopListening();
    this.resizes.disconnect();
    for (const plot of this.plots) plot.destroy();
  }
}
