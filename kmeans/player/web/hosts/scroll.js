// Returns a page to where it was scrolled, which the browser does only for the window itself.

const SCROLLER = "[data-testid=stMain]";
const PATIENCE_MS = 4000;
const MOST_KEPT = 40;

/** @type {Map<string, number>} By link. */
export const scrolls = new Map(history.state?.scrolls);
let current = "";
let restoringUntil = 0;

/**
 * @param {string} link Where the visitor is now.
 * @param {boolean} isNewPage
 */
export function restoreScroll(link, isNewPage) {
  current = link;
  if (!isNewPage) return;
  const top = scrolls.get(link) ?? 0;
  restoringUntil = top && performance.now() + PATIENCE_MS;
  // The page grows for a while, as its parts arrive.
  const hold = () => {
    if (link !== current || performance.now() > restoringUntil) return;
    document.querySelector(SCROLLER)?.scrollTo({ top });
    requestAnimationFrame(hold);
  };
  hold();
}

/** @param {Event} event */
function note({ type }) {
  if (type === "popstate" && performance.now() < restoringUntil) return;
  restoringUntil = 0;
  scrolls.delete(current);
  scrolls.set(current, document.querySelector(SCROLLER)?.scrollTop ?? 0);
  for (const old of [...scrolls.keys()].slice(0, -MOST_KEPT)) scrolls.delete(old);
}

// A visitor's own input ends the restoring, and every way to leave a page begins with one of these.
for (const type of ["pointerdown", "keydown", "wheel", "popstate"]) {
  addEventListener(type, note, { capture: true, passive: true });
}
