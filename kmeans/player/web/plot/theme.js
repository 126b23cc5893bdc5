// Dresses Plotly in the page's own colors and type size.

const FAINT = "rgba(128, 128, 128, 0.18)";

/** @typedef {{ink: string, paper: string, font: string, scale: number}} Theme */

/**
 * @param {HTMLElement} element
 * @returns {Theme}
 */
export function themeOf(element) {
  const style = getComputedStyle(element);
  const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  // style.css keeps the page's background in outline-color, where it is resolved to a color.
  return { ink: style.color, paper: style.outlineColor, font: style.fontFamily, scale };
}

/**
 * A copy of the layout, because Plotly writes to the one that it is given.
 * @param {any} layout
 * @param {Theme} theme
 * @param {HTMLElement} box
 */
export function themed(layout, { ink, paper, font, scale }, box) {
  const axis = { gridcolor: FAINT, linecolor: FAINT, zeroline: false, showbackground: false };
  const sides = Object.entries(layout.margin).map(([side, size]) => [side, size * scale]);
  return {
    ...structuredClone(layout),
    width: Math.max(box.clientWidth, 100),
    height: Math.max(box.clientHeight, 100),
    margin: Object.fromEntries(sides),
    template: {
      layout: {
        paper_bgcolor: "rgba(0,0,0,0)",
        plot_bgcolor: "rgba(0,0,0,0)",
        font: { color: ink, family: font, size: 14 * scale },
        hoverlabel: { bgcolor: paper, font: { color: ink } },
        shapedefaults: { line: { color: ink } },
        xaxis: axis,
        yaxis: axis,
        scene: { xaxis: axis, yaxis: axis, zaxis: axis },
      },
    },
  };
}
