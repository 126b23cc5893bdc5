// The host in a notebook, for anywidget: a fixed height, keys only while focused, and no address.

import { el } from "../dom.js";
import { mount, unmount } from "../mount.js";
import { Player } from "../player/player.js";
import { usePlotly } from "../plot/plotly.js";
import { Sliders } from "../widgets/sliders.js";
import { keysOf } from "./keys.js";

/** @type {any} Each widget gets its own copy of this module, but one Plotly serves them all. */
const shared = globalThis;

/** @param {DataView<ArrayBuffer>} packed */
async function loadPlotly(packed) {
  const source = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const run = new Function("module", await new Response(source).text());
  // The notebook's own figures may be using another version under this name.
  const [theirs, module] = [shared.Plotly, { exports: {} }];
  run(module);
  shared.Plotly = theirs;
  return module.exports;
}

/** @param {{model: any, el: HTMLElement}} widget */
async function render({ model, el: parent }) {
  shared.kmeansLabPlotly ??= loadPlotly(model.get("_plotly"));
  usePlotly(await shared.kmeansLabPlotly);
  const parts = { _sliders: el("div"), _film: el("div") };
  const attributes = { class: "km-notebook", tabindex: 0, "data-lm-suppress-shortcuts": "true" };
  const area = el("div", attributes, ...Object.values(parts));
  parent.append(area);
  // Plotly keeps a click from moving the focus, and Safari's buttons don't take it.
  area.addEventListener("pointerdown", () => area.focus({ preventScroll: true }), true);
  // JupyterLab would hand the focus on to the cell.
  for (const type of ["mousedown", "focusin"])
    area.addEventListener(type, (event) => event.stopPropagation());
  const host = {
    send: (/** @type {string} */ event, /** @type {unknown} */ value) =>
      model.send({ event, value }),
    listen: keysOf(area),
    height: () => "34rem",
  };
  for (const [name, part] of Object.entries(parts)) {
    const show = () => {
      const { buffer, byteOffset, byteLength } = model.get(name);
      mount(
        part,
        new Uint8Array(buffer, byteOffset, byteLength),
        { player: Player, sliders: Sliders },
        host,
      );
    };
    model.on(`change:${name}`, show);
    show();
  }
  return () => Object.values(parts).forEach(unmount);
}

export default { render };
