// One moment of a run as Plotly traces, from the back of the picture to the front.

/** @import {Scatter, Film, Frame, Look} from "../types.js" */
/** @import {Moment} from "../player/timeline.js" */
/** @import {Theme} from "./theme.js" */

const MAX_SPOKES = 800;
const MAX_DOTTED_STEPS = 40;
const MAX_SPARSE_POINTS = 200;
const MAX_RINGS = 4000;
/** @type {Record<string, number>} */
const EVEN_INK = { triangle: 1.2, square: 0.88, diamond: 0.9 };

/**
 * The id that colors each point.
 * @param {Scatter} scatter
 * @param {Moment} moment
 */
export function shownIds({ truth }, { frame, labels, view }) {
  return view.truth && truth ? truth.ids : (frame.dealt ?? labels);
}

/**
 * The points that just switched, unless they are too many to mark.
 * @param {Frame} frame
 */
export function ringed({ rings, switched }) {
  return rings && switched && switched.length <= MAX_RINGS ? switched : new Uint32Array();
}

/**
 * @param {number} size The usual marker size.
 * @param {number} weight From 0 to 255.
 */
export function weighted(size, weight) {
  return size * (0.3 + (1.6 * weight) / 255);
}

/**
 * @param {Frame} frame
 * @returns {Map<number, [number, number]>} Each center's position, by cluster id.
 */
export function positions({ ids, centers }) {
  return new Map(ids.map((id, row) => [id, [centers[2 * row], centers[2 * row + 1]]]));
}

/** @param {Float64Array} [xy] */
function split(xy = new Float64Array()) {
  return { x: xy.filter((_, at) => at % 2 === 0), y: xy.filter((_, at) => at % 2 === 1) };
}

/** @param {number[][][]} paths */
function polyline(paths) {
  const corners = paths.flatMap((path) => [...path, [null, null]]);
  return { x: corners.map(([x]) => x), y: corners.map(([, y]) => y) };
}

/**
 * @param {Scatter} scatter
 * @param {Moment} moment
 */
function spokes({ x, y }, { frame, labels }) {
  const centers = positions(frame);
  const paths = [];
  for (let at = 0; at < x.length; at += Math.max(1, x.length / MAX_SPOKES)) {
    const i = Math.floor(at);
    const center = centers.get(labels[i]);
    if (center) paths.push([[x[i], y[i]], center]);
  }
  const line = { width: 1, color: "rgba(128,128,128,0.6)", simplify: false };
  return { uid: "spokes", ...polyline(paths), mode: "lines", line };
}

/**
 * Where each center has been.
 * @param {Moment} moment
 * @param {Theme} theme
 */
function trails({ past }, { ink, scale }) {
  /** @type {Map<number, number[][]>} */
  let paths = new Map();
  for (const frame of past) {
    const alive = new Map();
    for (const [id, spot] of positions(frame)) {
      const path = paths.get(id) ?? [];
      if (spot.some((value, axis) => value !== path.at(-1)?.[axis])) path.push(spot);
      alive.set(id, path);
    }
    paths = alive;
  }
  return {
    uid: "trails",
    ...polyline([...paths.values()]),
    mode: past.length < MAX_DOTTED_STEPS ? "lines+markers" : "lines",
    line: { width: 2 * scale, color: ink },
    marker: { size: 5 * scale, color: ink },
    opacity: 0.65,
  };
}

/**
 * @param {Film} film
 * @param {Moment} moment
 * @param {number} size
 */
function points({ scatter, style: { looks } }, moment, size) {
  const ids = Array.from(shownIds(scatter, moment));
  const { weights } = moment.frame;
  // At one size, Plotly's triangles have half the ink of its squares.
  const sizes = ids.map((id) => size * (EVEN_INK[looks[id].symbol.split("-")[0]] ?? 1));
  const marker = {
    color: ids.map((id) => looks[id].color),
    symbol: ids.map((id) => looks[id].symbol),
    size: weights ? Array.from(weights, (weight) => weighted(size, weight)) : sizes,
    opacity: 1,
    line: { width: 0 },
  };
  return { uid: "points", x: scatter.x, y: scatter.y, mode: "markers", marker };
}

/**
 * @param {string} uid
 * @param {Scatter} scatter
 * @param {Iterable<number>} indices
 * @param {object} marker
 */
function circled(uid, { x, y }, indices, marker) {
  const at = [...indices];
  return { uid, x: at.map((i) => x[i]), y: at.map((i) => y[i]), mode: "markers", marker };
}

/**
 * A star is an outline, and its number stands beside it, so that the points show through.
 * @param {Frame} frame
 * @param {Film} film
 * @param {Theme} theme
 */
function stars({ ids, centers, ghosts }, { scatter, style: { looks } }, { ink, paper, scale }) {
  const size = (ids.length > 12 ? 26 : 32) * scale;
  const at = { ...split(centers), mode: "markers" };
  const outline = (/** @type {unknown} */ color, /** @type {number} */ width) => ({
    marker: { symbol: "star-open", size, color, line: { width: width * scale } },
  });
  const [left, right] = scatter.layout.xaxis.range;
  const edge = right - (right - left) / 8;
  const colors = ids.map((id) => looks[id].color);
  const shadow = Array(3).fill(`0 0 3px ${paper}`).join();
  return [
    {
      uid: "names",
      ...at,
      mode: "markers+text",
      marker: { symbol: "star-open", size: size + 6 * scale, color: ink, line: { width: scale } },
      text: ids.map((id) => looks[id].name),
      textposition: Array.from(at.x, (x) => `middle ${x > edge ? "left" : "right"}`),
      textfont: { size: 17 * scale, weight: 700, color: ink, shadow },
    },
    { uid: "ghosts", ...at, ...split(ghosts), ...outline(ink, 1.6), opacity: 0.5 },
    { uid: "halos", ...at, ...outline(ink, 4.5) },
    { uid: "stars", ...at, ...outline(colors, 3) },
  ];
}

/**
 * @param {Film} film
 * @param {Moment} moment
 * @param {Theme} theme
 * @param {number | null} size Of a marker; null where a raster draws the points and their rings.
 */
export function traces(film, moment, theme, size) {
  const [{ scatter }, { frame, view }] = [film, moment];
  const ring = (/** @type {number} */ diameter, /** @type {number} */ width) => ({
    symbol: "circle-open",
    size: diameter,
    color: theme.ink,
    line: { width: width * theme.scale },
  });
  /** @type {{uid: string, x: ArrayLike<unknown>}[]} */
  const all = [];
  if (view.spokes) all.push(spokes(scatter, moment));
  const [names, ...outlines] = stars(frame, film, theme);
  const centers = [trails(moment, theme), ...outlines];
  // Few points lie over the stars. Among many, a star would be lost there.
  const isSparse = scatter.x.length <= MAX_SPARSE_POINTS;
  if (isSparse) all.push(...centers);
  if (size !== null) {
    // Under the points and thinner in a crowd, or the rings would hide the colors that changed.
    const rings = ring(size * 1.9, Math.min(size / theme.scale / 7, 1.5));
    all.push(circled("rings", scatter, ringed(frame), rings), points(film, moment, size));
  }
  if (!isSparse) all.push(...centers);
  if (view.point !== null) {
    const point = [scatter.x[view.point], scatter.y[view.point]];
    const rays = polyline([...positions(frame).values()].map((center) => [point, center]));
    const line = { width: 1.5 * theme.scale, color: theme.ink, dash: "dot" };
    all.push({ ...rays, ...{ uid: "rays", mode: "lines", line } });
  }
  const marked = [view.point, frame.marked].filter((index) => typeof index === "number");
  all.push(circled("marked", scatter, marked, ring(26 * theme.scale, 3)), names);
  return all.flatMap((trace) => {
    if (trace.x.length > 0) return [trace];
    // These stay even when empty, because a step that keeps the same traces is drawn faster.
    return trace.uid === "rings" ? [{ ...trace, x: [null], y: [null] }] : [];
  });
}
