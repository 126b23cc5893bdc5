// The host of the app and of a saved page, which have the window, its keys and its address.

import { mount, unmount } from "../mount.js";
import { Player } from "../player/player.js";
import { Chart } from "../widgets/chart.js";
import { Gallery } from "../widgets/gallery.js";
import { Header } from "../widgets/header.js";
import { Share } from "../widgets/share.js";
import { Sketch } from "../widgets/sketch.js";
import { bookmarkOf, showView } from "./address.js";
import { keysOf } from "./keys.js";

const WIDGETS = {
  player: Player,
  chart: Chart,
  gallery: Gallery,
  sketch: Sketch,
  header: Header,
  share: Share,
};
const listen = keysOf(document.documentElement);

/** @param {HTMLElement} player It ends at the bottom of the window, wherever it begins. */
function height(player) {
  const page = player.closest("section") ?? document.documentElement;
  return `calc(100svh - ${Math.round(player.getBoundingClientRect().top + page.scrollTop)}px - 0.7rem)`;
}

/**
 * @param {HTMLElement} parent
 * @param {Uint8Array} bytes
 * @param {import("../mount.js").Host["send"]} send
 * @returns {() => void} Takes the widget down.
 */
export function show(parent, bytes, send) {
  mount(parent, bytes, WIDGETS, { send, listen, height, bookmarkOf, showView });
  // A call that a newer one overtook is cleaned up too, while its widget is still in use.
  return () => parent.isConnected || unmount(parent);
}
