// The address bar and the history. Python says what the link is, the player adds its view, and a
// change of either is written here. Each entry's state also holds what a reload would lose.

import { restoreScroll, scrolls } from "./scroll.js";

/** @import {Bookmark, Host} from "../mount.js" */
/** @import {Arrival, Film, Place, View} from "../types.js" */
/** @typedef {Record<string, string>} Query */

// Safari throws an error at more than 100 history changes in 30 seconds.
const [BURST, PACE_MS] = [20, 450];
const MOST_BOOKMARKS = 40;

/** @type {{visit: string, saved: unknown} | undefined} */
let kept = history.state?.kept;
/** @type {Map<string, Bookmark>} How each film was left. */
const bookmarks = new Map(history.state?.bookmarks);
/** @type {(Place & {arrival: Arrival, path: string}) | null} */
let place = null;
/** @type {Query} */
let view = {};
/** True from Back or Forward until the server has caught up. The address is then left alone. */
let isAhead = false;
let [pending, paidUntil] = [0, 0];

/**
 * @param {string} path
 * @param {Query} query
 */
function href(path, query) {
  return `${path}?${new URLSearchParams(query)}`.replace(/\?$/, "");
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {string} address
 */
function record(method, address) {
  paidUntil = Math.max(paidUntil, performance.now()) + PACE_MS;
  history[method]({ kept, bookmarks: [...bookmarks], scrolls: [...scrolls] }, "", address);
}

function flush() {
  if (!pending) return;
  clearTimeout(pending);
  pending = 0;
  if (isAhead || place?.path !== location.pathname) return;
  record("replaceState", href(place.path, { ...place.link, ...view }));
}

function writeSoon() {
  pending ||= setTimeout(flush, paidUntil - BURST * PACE_MS - performance.now());
}

/** Streamlit then runs the page that the address names, as after Back. */
function revisit() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * @param {Place} next
 * @param {Arrival} arrival
 * @param {Host["send"]} send
 */
export function follow(next, arrival, send) {
  const hasArrived = arrival.id !== place?.arrival.id;
  if (kept && kept.visit !== next.visit) {
    // Without a reload, the server has opened an address that Streamlit remembered from before.
    const query = place && Object.fromEntries(new URLSearchParams(location.search));
    send("restore", { saved: kept.saved, query });
    kept.visit = next.visit;
    if (place) {
      [place.arrival, isAhead] = [arrival, true];
      return;
    }
  } else if (isAhead && !hasArrived) return revisit();
  else kept = { visit: next.visit, saved: next.saved };

  const [before, path] = [place, location.pathname];
  const isChange = before && !hasArrived && href("", next.link) !== href("", before.link);
  if (isChange) flush();
  if (hasArrived || next.subject !== before?.subject) view = next.view;
  [place, isAhead] = [{ ...next, arrival, path }, false];
  if (isChange) record("pushState", href(path, { ...next.link, ...view }));
  else writeSoon();
  restoreScroll(href(path, next.link), hasArrived && before?.page !== next.page);
  if (next.destination) {
    const [page, link] = next.destination;
    const root = path.slice(0, path.length - next.page.length).replace(/\/?$/, "/");
    flush();
    record("pushState", href(root + page, link));
    revisit();
  }
}

/**
 * After a lost connection: the server has to hear of the last move, and of Back or Forward.
 * @param {Host["send"]} send
 */
export function resume(send) {
  if (isAhead) revisit();
  else send("resume", true);
}

/**
 * @param {string} film Its id.
 * @returns {Bookmark | undefined}
 */
export function bookmarkOf(film) {
  return bookmarks.get(`${place?.page} ${film}`);
}

/**
 * @param {Film} film
 * @param {Bookmark} bookmark
 * @param {Arrival} [arrival]
 */
export function showView({ id, usual }, bookmark, arrival) {
  if (!place || isAhead || arrival?.id !== place.arrival.id) return;
  const key = `${place.page} ${id}`;
  bookmarks.delete(key);
  bookmarks.set(key, bookmark);
  for (const old of [...bookmarks.keys()].slice(0, -MOST_BOOKMARKS)) bookmarks.delete(old);
  const names = /** @type {(keyof View)[]} */ (Object.keys(usual));
  const unusual = names.filter((name) => ![usual[name], null].includes(bookmark.view[name]));
  view = Object.fromEntries(unusual.map((name) => [name, `${Number(bookmark.view[name])}`]));
  writeSoon();
}

addEventListener("popstate", () => {
  isAhead = true;
});
// The menu leaves this entry without asking.
addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a") && flush(),
  true,
);
