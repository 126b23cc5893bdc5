// What Python sends. kmeans/player builds every value here; these modules only draw them.

/**
 * @typedef {object} Look How the cluster with one id is drawn.
 * @property {string} name Its number on screen.
 * @property {string} color
 * @property {string} symbol Plotly's name for its marker.
 * @property {string} glyph
 * @property {number[][]} outline The marker as a polygon of radius about 1.
 */

/**
 * @typedef {object} Style
 * @property {Look[]} looks By cluster id. The last one is for unassigned points.
 * @property {number[][]} star
 */

/**
 * @typedef {object} Frame One position of the timeline.
 * @property {string} phase
 * @property {string} heading
 * @property {string} action The main button's label while this frame is the next one.
 * @property {string} sentence
 * @property {string} [warning]
 * @property {number[]} ids The cluster of each center.
 * @property {Float64Array} centers The x and y of each in turn.
 * @property {Float64Array} [table] Each center in the columns of the μ table.
 * @property {number[]} [sizes]
 * @property {Float64Array} [moved]
 * @property {Uint32Array} [switched] The points whose cluster changes here.
 * @property {Uint8Array} [switchedTo] Their new ids.
 * @property {boolean} [rings]
 * @property {{ids: number[], counts: number[], xy: Float64Array}} [regions] The corners of each
 *   cell, one cell after another. Absent: the last regions hold.
 * @property {number} [inertia]
 * @property {string} [score]
 * @property {string} [agreement]
 * @property {Float64Array} [distances] One row of squared distances for each probed point.
 * @property {Uint8Array} [dealt] Colors that are not R.
 * @property {Uint8Array} [weights] Marker sizes, from 0 to 255.
 * @property {number} [marked] A point to circle.
 * @property {Float64Array} [ghosts] Where the centers that just split, merged or went were.
 */

/**
 * @typedef {object} Track One run.
 * @property {string} title
 * @property {number} first The step of frames[0]; negative while the start is built.
 * @property {Frame[]} frames
 */

/**
 * @typedef {object} Scatter
 * @property {Float64Array} x
 * @property {Float64Array} y
 * @property {any} layout Plotly's.
 * @property {string} note
 * @property {boolean} draggable
 * @property {Int32Array} numbers Each point's number on screen.
 * @property {{ids: Uint8Array, legend: {id: number, name: string}[]}} [truth]
 */

/**
 * @typedef {object} View The part of the link that the player keeps.
 * @property {number} step
 * @property {boolean} truth
 * @property {boolean} spokes
 * @property {number | null} point
 */

/** @typedef {number[][]} Zoom The ranges of x and y. */

/**
 * @typedef {object} Arrival How the visitor came to the page.
 * @property {string} id New with each link, Back, Forward or choice from the menu.
 * @property {boolean} byMenu The address then says nothing of the view.
 */

/**
 * @typedef {object} Film
 * @property {string} id The same id is the same run, which keeps its place.
 * @property {"run" | "pair" | "still"} mode
 * @property {Partial<View>} opening
 * @property {View} usual What a link that says nothing of the view means.
 * @property {[number, number]} span The first and last step in reach.
 * @property {number} steps
 * @property {Scatter} scatter
 * @property {Track[]} tracks
 * @property {Style} style
 * @property {string[]} columns Of the μ table.
 * @property {number[]} scales How far the data spreads in each.
 * @property {number} stripColumns How many points the strip of R shows.
 * @property {Float64Array | null} divisors What standardizing divides each by.
 * @property {{first: number, values: Float64Array} | null} probe The points that `distances`
 *   covers, all or one: the first one's index, and their values in the columns of the μ table.
 * @property {Arrival} [arrival]
 * @property {number} [dropped] The id of the last drag that the server has heard of.
 * @property {{phases: string[], text: string}[]} outline
 * @property {Record<string, string>} formulas Markup, by phase.
 * @property {Record<string, string>} sources Python, by phase.
 * @property {Record<string, string>} text
 */

/**
 * @typedef {object} Moment All that is drawn for one track at one step.
 * @property {Frame} frame
 * @property {Frame[]} past The frames from step 0 to this one.
 * @property {Uint8Array} labels R, as one id a point.
 * @property {View} view
 */

/** @typedef {(event: string, value: unknown) => void} Send */

/** @typedef {{update: (payload: any) => void, destroy: () => void}} Widget */

export {};
