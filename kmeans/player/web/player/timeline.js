// Winds one track to a step, by replaying the recorded changes of R.

/** @import {Film, Frame, Track, View} from "../types.js" */

/**
 * @typedef {object} Moment All that is drawn for one track at one step.
 * @property {Frame} frame
 * @property {Frame[]} past The frames from step 0 to this one.
 * @property {Uint8Array} labels R, as one id a point.
 * @property {View} view
 */

export class Timeline {
  /**
   * @param {Track} track
   * @param {Film} film
   */
  constructor(track, { scatter, style }) {
    this.track = track;
    this.unassigned = style.looks.length - 1;
    this.labels = new Uint8Array(scatter.x.length);
    this.position = Number.POSITIVE_INFINITY;
  }

  /**
   * A run that is shorter than the timeline waits on its last frame.
   * @param {View} view
   * @returns {Moment}
   */
  at(view) {
    const { first, frames } = this.track;
    const target = Math.min(view.step - first, frames.length - 1);
    if (target < this.position) {
      this.labels.fill(this.unassigned);
      this.position = -1;
    }
    while (this.position < target) {
      const { switched = [], switchedTo = [] } = frames[++this.position];
      for (let i = 0; i < switched.length; i++) this.labels[switched[i]] = switchedTo[i];
    }
    const past = frames.slice(-first, target + 1);
    return { frame: frames[target], past, labels: this.labels, view };
  }
}
