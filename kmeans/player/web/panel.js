// Beside the plot: what this step did, in words and in the numbers J, μ and R.

import { curve } from "./curve.js";
import { el, fill } from "./dom.js";
import { centerTable, drawStrip, pointRow, stripPoint } from "./matrices.js";

/** @import {Film, Moment} from "./types.js" */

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
  centers = el("div", { class: "km-centers", tabindex: 0, role: "group", "aria-label": "μ" });
  definition = el("p", { class: "km-definition" });
  stripTitle = el("span");
  marks = el("canvas", { class: "km-marks" });
  strip = el("canvas", { class: "km-strip", role: "img" });
  pointName = el("span");
  pointInput = el("input", { type: "number", min: 1 });
  point = el("div", { class: "km-point", "data-testid": "point" });

  /** @param {(point: number | null) => void} pick */
  constructor(pick) {
    this.pick = pick;
    const said = el("div", { "aria-live": "polite", "aria-atomic": "true", class: "km-said" });
    said.append(this.sentence, this.warning);
    const picker = el("label", {}, this.pointName, this.pointInput);
    this.element = el(
      "div",
      { class: "km-panel" },
      ...[this.heading, this.outline, this.formula, said, this.code],
      el("div", { class: "km-j" }, this.score, this.definition, this.curve),
      this.centers,
      el("div", { class: "km-r" }, el("p", {}, this.stripTitle, picker), this.marks, this.strip),
      this.point,
    );
  }

  /** @param {Film} film */
  load(film) {
    const { text, outline, formulas } = film;
    const { numbers } = film.cloud;
    this.definition.innerHTML = formulas.J;
    this.summary.textContent = text.source;
    this.stripTitle.textContent = text.strip;
    this.strip.ariaLabel = text.strip;
    this.pointName.textContent = text.point;
    this.outline.replaceChildren(...outline.map((line) => el("li", {}, line.text)));
    this.strip.onclick = ({ offsetX }) => {
      const column = Math.floor((offsetX / this.strip.clientWidth) * this.strip.width);
      this.pick(stripPoint(film, column));
    };
    this.pointInput.onchange = () => {
      const point = numbers.findIndex((number) => number >= this.pointInput.valueAsNumber);
      this.pick(point < 0 ? null : point);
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
    for (const [i, { phases }] of film.outline.entries()) {
      this.outline.children[i].ariaCurrent = phases.includes(frame.phase) ? "step" : null;
    }
    // The formulas are the product's own markup, never a visitor's.
    this.formula.innerHTML = film.formulas[frame.phase] ?? "";
    fill(this.sentence, frame.sentence);
    fill(this.warning, frame.warning ?? "");
    fill(this.source, film.sources[frame.phase] ?? "");
    this.code.style.visibility = film.sources[frame.phase] ? "" : "hidden";
    fill(this.score, frame.score ?? film.text.noScore);
    fill(this.curve, curve(past));
    fill(this.centers, centerTable(film, frame));
    drawStrip(this.strip, this.marks, film, moment, ink);
    this.pointInput.value = view.point === null ? "" : `${film.cloud.numbers[view.point]}`;
    fill(this.point, ...pointRow(film, moment));
  }
}
