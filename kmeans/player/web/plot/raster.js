// Stamps markers straight into a canvas's pixels, for clouds too large for SVG.

/** @import {Look} from "../types.js" */

/** @typedef {{offsets: Int32Array, pixels: Uint32Array}} Stamp */

// Wider than any marker, so that stamping needs no bounds check for each pixel.
const BORDER = 32;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[][]} outline
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function trace(context, outline, x, y, radius) {
  context.beginPath();
  for (const [dx, dy] of outline) context.lineTo(x + dx * radius, y + dy * radius);
  context.closePath();
}

/** @param {HTMLCanvasElement} canvas */
export function pen(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

/**
 * A marker's diameter in CSS pixels: smaller as the cloud gets more crowded.
 * @param {number} points
 * @param {number} area Of the plot, in CSS pixels.
 */
export function markerSize(points, area) {
  return Math.min(11, Math.max(1.6, 1.15 * (area / points) ** 0.3));
}

const scratch = pen(document.createElement("canvas"));

export class Raster {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.density = 1;
    this.image = new ImageData(1, 1);
    this.pixels = new Uint32Array(1);
    /** Where each point lies in `pixels`, or -1 outside the view. */
    this.spots = new Int32Array(0);
    /** @type {Map<string, Stamp>} */
    this.stamps = new Map();
  }

  /**
   * @param {{x: Float64Array, y: Float64Array}} points
   * @param {number[]} xRange
   * @param {number[]} yRange
   * @param {number} cssWidth
   * @param {number} cssHeight
   */
  place({ x, y }, [left, right], [bottom, top], cssWidth, cssHeight) {
    this.density = Math.min(devicePixelRatio, 2);
    const width = Math.ceil(cssWidth * this.density);
    const height = Math.ceil(cssHeight * this.density);
    Object.assign(this.canvas, { width, height });
    this.image = new ImageData(width + 2 * BORDER, height + 2 * BORDER);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.stamps.clear();
    const stride = this.image.width;
    this.spots = new Int32Array(x.length);
    for (let i = 0; i < x.length; i++) {
      const column = Math.floor(((x[i] - left) / (right - left)) * width);
      const row = Math.floor(((top - y[i]) / (top - bottom)) * height);
      const inside = column >= 0 && column < width && row >= 0 && row < height;
      this.spots[i] = inside ? (row + BORDER) * stride + column + BORDER : -1;
    }
  }

  /**
   * @param {Uint8Array} kinds For each point, an index into `stamps`.
   * @param {Stamp[]} stamps
   * @param {Uint32Array} [only] The points to draw, if not all.
   */
  draw(kinds, stamps, only) {
    const { spots, pixels } = this;
    for (let n = 0, count = (only ?? spots).length; n < count; n++) {
      const i = only ? only[n] : n;
      if (spots[i] < 0) continue;
      const { offsets, pixels: colors } = stamps[kinds[i]];
      for (let j = 0; j < offsets.length; j++) {
        const at = spots[i] + offsets[j];
        // The more opaque pixel wins, so a soft edge never cuts into a neighbor.
        if (colors[j] >>> 24 >= pixels[at] >>> 24) pixels[at] = colors[j];
      }
    }
  }

  show() {
    pen(this.canvas).putImageData(this.image, -BORDER, -BORDER);
  }

  /**
   * @param {Look} look
   * @param {number} size The diameter in CSS pixels.
   * @param {boolean} [hollow]
   * @returns {Stamp}
   */
  stamp({ outline, color, symbol }, size, hollow = false) {
    const radius = Math.min((size * this.density) / 2, BORDER * 0.7);
    const key = `${symbol} ${color} ${radius} ${hollow}`;
    const known = this.stamps.get(key);
    if (known) return known;

    const reach = Math.ceil(radius * 1.35);
    const side = 2 * reach + 1;
    scratch.clearRect(0, 0, side, side);
    Object.assign(scratch, { fillStyle: color, strokeStyle: color, lineWidth: this.density });
    trace(scratch, outline, reach + 0.5, reach + 0.5, radius);
    if (hollow) scratch.stroke();
    else scratch.fill();
    const drawn = new Uint32Array(scratch.getImageData(0, 0, side, side).data.buffer);
    const inked = [...drawn.keys()].filter((at) => drawn[at] >>> 24 > 40);
    const stride = this.image.width;
    const offset = (/** @type {number} */ at) =>
      (Math.floor(at / side) - reach) * stride + (at % side) - reach;
    const stamp = {
      offsets: Int32Array.from(inked, offset),
      pixels: Uint32Array.from(inked, (at) => drawn[at]),
    };
    this.stamps.set(key, stamp);
    return stamp;
  }
}
