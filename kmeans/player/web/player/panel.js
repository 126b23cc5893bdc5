// Beside the plot: what this step did, in words and in the numbers J, μ and R.

import { button, el, fill } from "../dom.js";
import { curve } from "./inertia.js";
import { centerTable, drawStrip, stripPoint } from "./matrices.js";
import { pointRow } from "./point.js";

/** @import {Film} from "../types.js" */
/** @import {Moment} from "./timeline.js" */

export class Panel {
  heading = el("h2");
  outline = el("ol", { class: "km-outline" });
  formula = el("p", { class: "km-formula" });
  sentence = el("p", { class: "km-sentence", "data-testid": "sentence" });
  warning = el("p", { class: "km-warning" });
  summary = el("summary");
  source = el("pre", { tabindex: 0 });
  code = el("details", {}, this.summary, this.source);
  score = el("p", { class: "km-score" });
  curve = el("div", { class: "km-curve" });
  definition = el("p", { class: "km-definition" });
  history = el("div", { class: "km-j" }, this.definition, this.curve);
  centers = el("div", { class: "km-centers", tabindex: 0, role: "group", "aria-label": "μ" });
  stripTitle = el("span");
  marks = el("canvas", { class: "km-marks" });
  strip = el("canvas", { class: "km-strip", role: "img" });
  pointName = el("span");
  pointInput = el("input", { type: "number", min: 1 });
  point = el("div", { class: "km-point", "data-testid": "point" });
  refusal = el("p", { class: "km-warning", role: "alert" });
  /** @type {number | null} The center whose distance is written out. */
  summed = null;
  /** @type {number | null} */
  picked = null;
  fitted = "";

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.player = player;
    this.point.onclick = ({ target }) => {
      const choice = target instanceof Element && target.closest("button");
      if (choice) this.summed = Number(choice.value);
      player.render();
    };
    const said = el("div", { "aria-live": "polite", "aria-atomic": "true", class: "km-said" });
    this.offer = button("offer", () => player.host.send("offer", true));
    said.append(this.sentence, this.warning, this.offer);
    const picker = el("label", {}, this.pointName, this.pointInput);
    const r = el("div", { class: "km-r" }, el("p", {}, this.stripTitle, picker));
    r.append(this.marks, this.strip);
    const words = [this.heading, this.outline, this.formula, said, this.code];
    const numbers = [this.score, this.history, this.centers, r, this.refusal, this.point];
    this.element = el("div", { class: "km-panel" }, ...words, ...numbers);
  }

  /** @param {Film} film */
  load(film) {
    const { text, outline, formulas } = film;
    const { numbers } = film.scatter;
    this.definition.innerHTML = formulas.J;
    this.summary.textContent = text.source;
    this.stripTitle.textContent = text.strip;
    this.strip.ariaLabel = text.strip;
    this.pointName.textContent = text.point;
    this.outline.replaceChildren(...outline.map(([line]) => el("li", {}, line)));
    this.strip.onclick = ({ offsetX }) => {
      const column = Math.floor((offsetX / this.strip.clientWidth) * this.strip.width);
      this.player.pick(stripPoint(film, column));
    };
    this.pointInput.onchange = () => {
      const { value, valueAsNumber } = this.pointInput;
      const point = numbers.indexOf(valueAsNumber);
      const isMissing = point < 0 && value !== "";
      fill(this.refusal, isMissing ? text.noPoint : "");
      if (!isMissing) this.player.pick(point < 0 ? null : point);
    };
  }

  /**
   * @param {Film} film
   * @param {Moment} moment
   * @param {string} ink
   */
  show(film, moment, ink) {
    const { frame, past, view } = moment;
    fill(this.heading, frame.heading);
    for (const [i, [, phases]] of film.outline.entries()) {
      this.outline.children[i].ariaCurrent = phases.includes(frame.phase) ? "step" : null;
    }
    // The formulas are the product's own markup, never a visitor's.
    this.formula.innerHTML = film.formulas[frame.phase] ?? "";
    fill(this.sentence, frame.sentence);
    fill(this.warning, frame.warning ?? "");
    fill(this.offer, film.offer ?? "");
    this.offer.hidden = !film.offer || view.step < film.span[1];
    fill(this.source, film.sources[frame.phase] ?? "");
    this.code.style.visibility = film.sources[frame.phase] ? "" : "hidden";
    fill(this.score, frame.score ?? film.text.noScore);
    fill(this.curve, curve(past));
    fill(this.centers, ...centerTable(film, moment));
    drawStrip(this.strip, this.marks, film, moment, ink);
    const number = view.point === null ? null : film.scatter.numbers[view.point];
    // Only a new point is written, so that a number being typed or refused stays for mending.
    if (number !== this.picked) {
      [this.picked, this.summed, this.pointInput.value] = [number, null, `${number ?? ""}`];
      fill(this.refusal);
    }
    fill(this.point, ...pointRow(film, moment, this.summed));
    const parts = [frame.ids.length, this.point.children.length, this.offer.hidden, !frame.warning];
    const needs = [film.id, film.text.point, this.player.size, parts].join();
    if (needs !== this.fitted) this.fit();
    this.fitted = needs;
  }

  /** Keeps μ, R and a picked point in view: lesser parts move down, and then the table scrolls. */
  fit() {
    const { element, centers, point } = this;
    // A picked point's sum repeats the table's numbers, and a class needs the formula more.
    const repeated =
      point.children.length > 1 && element.closest(".km-presenting") ? [centers] : [];
    const lesser = [this.code, this.history, ...repeated, this.outline, this.formula];
    for (const part of element.children) part.classList.remove("km-later");
    centers.style.maxHeight = "";
    // On a phone the panel has no height of its own, and the page scrolls.
    if (element.clientHeight === 0) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const needed = point.children.length > 1 ? Math.min(point.offsetHeight, 6.3 * rem) : 0;
    const excess = () => point.offsetTop + needed - element.clientHeight;
    // A long list of clusters may scroll, but the columns of one center belong together.
    const spare = centers.querySelector(".km-turned") ? 0 : centers.offsetHeight - 7.5 * rem;
    for (const part of lesser) if (excess() > Math.max(spare, 0)) part.classList.add("km-later");
    if (excess() > 0)
      centers.style.maxHeight = `${Math.max(centers.offsetHeight - excess(), 4 * rem)}px`;
  }
}
