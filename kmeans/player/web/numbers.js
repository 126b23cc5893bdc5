// Python would take too long to write out every point's numbers, so these are written here.

/** @param {number} value */
const magnitudeOf = (value) => Number(value.toExponential(20).split("e")[1]);

/**
 * The rule of `figure` in kmeans/numbering.py. A test holds the two together.
 * @param {number} value
 * @param {number} [scale]
 */
export function figure(value, scale, digits = 4) {
  const magnitude = magnitudeOf(scale || value);
  const places = (/** @type {number} */ lead) =>
    Math.min(Math.max(digits - 1 + lead - magnitude, 0), 15);
  const size = Math.abs(value);
  const isExtreme = value && (size >= 1e12 || magnitude < -5);
  let [text, power] = (
    isExtreme ? size.toExponential(places(magnitudeOf(value))) : size.toFixed(places(0))
  ).split("e");
  const sign = value < 0 && Number(text) ? "−" : "";
  if (scale === undefined && text.includes(".")) text = text.replace(/\.?0*$/, "");
  const grouped = text.replace(/^\d+/, (whole) => Number(whole).toLocaleString("en"));
  return sign + grouped + (power ? `e${Number(power)}`.replace("-", "−") : "");
}
