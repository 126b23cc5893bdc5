// Gives a message from Python to the widget that it names, creating that widget only once.

import { el } from "./dom.js";
import { unpack } from "./payload.js";

/** @import {Arrival, Film, View} from "./types.js" */

/** @typedef {{view: View, zoom: number[][] | null}} Bookmark How a film was left. */

/**
 * @typedef {object} Host All that a widget knows of the page around it.
 * @property {(event: string, value: unknown) => void} send To Python.
 * @property {import("./hosts/keys.js").Listen} listen To the keys.
 * @property {(player: HTMLElement) => string} height As a CSS length.
 * @property {(film: string) => Bookmark | undefined} [bookmarkOf] For a host with an address.
 * @property {(film: Film, bookmark: Bookmark, arrival?: Arrival) => void} [showView]
 */

/**
 * @typedef {object} Widget
 * @property {(payload: any, arrival?: Arrival) => void} update
 * @property {() => void} [destroy]
 * @property {boolean} [fillsWidth] Whether a new width needs an update too.
 */

/** @typedef {Record<string, new (root: HTMLElement, host: Host) => Widget>} Widgets */

/** @type {WeakMap<HTMLElement, {show: (message: any) => void, resizes: ResizeObserver, widget: Widget}>} */
const mounted = new WeakMap();

/**
 * @param {HTMLElement} parent
 * @param {Uint8Array} bytes
 * @param {Widgets} widgets
 * @param {Host} host
 */
export function mount(parent, bytes, widgets, host) {
  let message = unpack(bytes);
  if (!mounted.has(parent)) {
    const root = el("div", { class: `km km-${message.kind}`, "data-testid": message.kind });
    parent.append(root);
    const widget = new widgets[message.kind](root, host);
    let width = 0;
    const show = (next = message) => {
      [message, width] = [next, root.clientWidth];
      widget.update(message.payload, message.arrival ?? undefined);
    };
    const resizes = new ResizeObserver(() => root.clientWidth !== width && show());
    if (widget.fillsWidth) resizes.observe(root);
    mounted.set(parent, { show, resizes, widget });
  }
  mounted.get(parent)?.show(message);
}

/** @param {HTMLElement} parent */
export function unmount(parent) {
  mounted.get(parent)?.resizes.disconnect();
  mounted.get(parent)?.widget.destroy?.();
  mounted.delete(parent);
}
