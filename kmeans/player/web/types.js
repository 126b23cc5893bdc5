// What Python sends. `make web` writes this from messages.py, which explains the fields.

/** @typedef {{name: string, color: string, symbol: string, glyph: string,
 *   outline: [number, number][]}} Look */
/** @typedef {{looks: Look[], star: [number, number][]}} Style */
/** @typedef {{ids: number[], counts: number[], xy: Float64Array}} Regions */
/** @typedef {{phase: string, heading: string, action: string, sentence: string, ids: number[],
 *   centers: Float64Array, table: Float64Array, warning?: string, sizes?: number[],
 *   moved?: Float64Array, switched?: Uint32Array, switchedTo?: Uint8Array, rings?: boolean,
 *   regions?: Regions, inertia?: number, score?: string, agreement?: string,
 *   distances?: Float64Array, dealt?: Uint8Array, weights?: Uint8Array, marked?: number,
 *   ghosts?: Float64Array}} Frame */
/** @typedef {{title: string, first: number, frames: Frame[]}} Track */
/** @typedef {{ids: Uint8Array, legend: [number, string][]}} Truth */
/** @typedef {{x: Float64Array, y: Float64Array, numbers: Uint32Array, layout: Record<string, any>,
 *   note: string, truth?: Truth}} Scatter */
/** @typedef {{step: number, truth: boolean, spokes: boolean, point: number | null}} View */
/** @typedef {{step?: number, truth?: boolean, spokes?: boolean, point?: number}} Opening */
/** @typedef {{first: number, values: Float64Array}} Probe */
/** @typedef {{id: string, mode: "run" | "pair" | "still", opening: Opening, usual: View,
 *   span: [number, number], steps: number, tracks: Track[], scatter: Scatter, style: Style,
 *   columns: string[], scales: number[], divisors: Float64Array | null, stripColumns: number,
 *   outline: [string, string[]][], formulas: Record<string, string>,
 *   sources: Record<string, string>, text: Record<string, string>, probe?: Probe,
 *   draggable?: boolean, offer?: string, dropped?: number}} Film */
/** @typedef {{title: string, caption: string, ids: number[], centers: Float64Array,
 *   labels: Uint8Array, rings: [number, number, boolean][], kind: string[]}} Card */
/** @typedef {{x: Float64Array, y: Float64Array, box: number[], ratio: number, style: Style,
 *   action: string, cards: Card[]}} Cards */
/** @typedef {{figure: Record<string, any>, label: string, clickable: boolean}} Diagram */
/** @typedef {{points: number[][], sheet: [number, number], limit: number,
 *   text: Record<string, string>}} Sheet */
/** @typedef {{link: string, text: Record<string, string>}} Link */
/** @typedef {{name: string, label: string, marks: [string, string][], value: string}} Slider */
/** @typedef {{id: string, byMenu: boolean}} Arrival */
/** @typedef {{visit: string, page: string, link: Record<string, string>,
 *   view: Record<string, string>, subject: string,
 *   destination: [string, Record<string, string>] | null, saved: Record<string, any>}} Place */
/** @typedef {{presenting: boolean, paged: boolean, language: string,
 *   languages: Record<string, string>, keys: [string, string][], text: Record<string, string>,
 *   place?: Place}} Bar */

export {};
