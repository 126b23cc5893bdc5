// The entry point: gives a payload to the widget that it names, creating that widget only once.

import { el } from "./dom.js";
import { unpack } from "./payload.js";
import { Player } from "./player/player.js";
import { Chart } from "./widgets/chart.js";
import { Gallery } from "./widgets/gallery.js";
import { Header } from "./widgets/header.js";
import { Share } from "./widgets/share.js";
import { Sketch } from "./widgets/sketch.js";

/** @import {Send, Widget} from "./types.js" */

/** @type {Record<string, new (root: HTMLElement, send: Send) => Widget>} */
const WIDGETS = {
  player: Player,
  chart: Chart,
  gallery: Gallery,
  sketch: Sketch,
  header: Header,
  share: Share,
};

/** @type {WeakMap<HTMLElement, Widget>} */
const mounted = new WeakMap();

/**
 * @param {HTMLElement} parent
 * @param {Uint8Array} bytes
 * @param {Send} send
 * @returns {() => void} Takes the widget down.
 */
export function mount(parent, bytes, send) {
  const { kind, ...payload } = unpack(bytes);
  let widget = mounted.get(parent);
  if (!widget) {
    const root = el("div", { class: `km km-${kind}`, "data-testid": kind });
    parent.append(root);
    widget = new WIDGETS[kind](root, send);
    mounted.set(parent, widget);
  }
  widget.update(payload);
  return () => {
    // A call that a newer one overtook is cleaned up too, while its widget is still in use.
    if (parent.isConnected) return;
    mounted.get(parent)?.destroy();
    mounted.delete(parent);
  };
}
