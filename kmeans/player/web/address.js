// Keeps the player's place in the address bar. Python writes the rest of the link.

/** @import {View} from "./types.js" */

// Safari throws an error at more than 100 history changes in 10 seconds.
const PAUSE_MS = 120;
/** @type {{page: string, view: View, usual: View} | null} */
let place = null;
let pending = 0;
let writtenAt = 0;

function write() {
  if (place?.page !== location.pathname) return;
  const { view, usual } = place;
  const query = new URLSearchParams(location.search);
  for (const name of /** @type {(keyof View)[]} */ (Object.keys(usual))) {
    if (view[name] === usual[name] || view[name] === null) query.delete(name);
    else query.set(name, `${Number(view[name])}`);
  }
  const search = query.size ? `?${query}` : "";
  if (search === location.search) return;
  writtenAt = performance.now();
  history.replaceState(history.state, "", location.pathname + search);
}

/**
 * @param {string} page The path that the player is on.
 * @param {View} view
 * @param {View} usual What the link means without these values, which can then be left out.
 */
export function writeAddress(page, view, usual) {
  place = { page, view, usual };
  restoreAddress();
}

/** Puts the place back after Python has written a link, which does not know it. */
export function restoreAddress() {
  clearTimeout(pending);
  pending = setTimeout(write, writtenAt + PAUSE_MS - performance.now());
}

/**
 * Takes a player's place out of the address when that player goes.
 * @param {View} usual
 */
export function releaseAddress(usual) {
  if (place?.usual !== usual) return;
  place.view = usual;
  write();
  place = null;
}
