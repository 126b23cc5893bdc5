// Turns keys into actions for the whole page, so that nothing needs a click first.

/** @type {Record<string, string>} */
const ACTIONS = {
  ArrowRight: "next",
  ArrowLeft: "back",
  PageDown: "next",
  PageUp: "back",
  Home: "first",
  End: "last",
  " ": "play",
  s: "spokes",
  g: "truth",
  p: "present",
  Escape: "leave",
  "?": "help",
};
const CLICKER = ["PageDown", "PageUp"];
const TYPING =
  "textarea, dialog[open], [role=dialog], [role=grid], input:not([type=range], [type=checkbox])";
const ARROWED = "input[type=range], select, [role=slider], [role=radiogroup], [role=tablist]";
const STEPPING = ".km-player:not([data-mode=still])";
const PRESSABLE = "button, summary, select, a, input[type=checkbox]";

/** @typedef {(action: string, event: KeyboardEvent) => boolean} Listener True if it acted. */

/** @type {{first: Set<Listener>, last: Set<Listener>}} */
const listeners = { first: new Set(), last: new Set() };
let pointerHasFocus = false;
let pressedAt = 0;

/**
 * @param {"first" | "last"} turn "last" hears only what no "first" listener acted on.
 * @param {Listener} listener
 * @returns {() => void} Stops listening.
 */
export function listen(turn, listener) {
  listeners[turn].add(listener);
  return () => listeners[turn].delete(listener);
}

/**
 * Whether the focused control has its own use for this key.
 * @param {Element} control
 * @param {string} key
 */
function claims(control, key) {
  if (CLICKER.includes(key)) return control.matches("textarea, [aria-expanded=true][role]");
  if (control.closest(TYPING)) return true;
  // A button that was merely clicked must not swallow the space bar.
  if (key === " ") return !pointerHasFocus && control.closest(PRESSABLE) !== null;
  return key.length > 1 && key !== "Escape" && control.closest(ARROWED) !== null;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Tab") pointerHasFocus = false;
  const action = ACTIONS[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Element && claims(event.target, event.key)) return;
  const heard = [...listeners.first, ...listeners.last].some((listener) => listener(action, event));
  // At either end of a run, the keys that step must not start to scroll the page instead.
  const steps = ["next", "back"].includes(action) && document.querySelector(STEPPING) !== null;
  if (heard || steps) {
    event.preventDefault();
    event.stopPropagation();
  }
}

addEventListener("keydown", onKey, true);
addEventListener(
  "pointerdown",
  (event) => {
    pointerHasFocus = true;
    pressedAt = event.clientX;
  },
  true,
);
addEventListener(
  "pointerup",
  (event) => {
    // After a slider was dragged, the arrow keys go back to stepping.
    const control = document.activeElement;
    const dragged = Math.abs(event.clientX - pressedAt) > 3;
    if (dragged && control instanceof HTMLElement && control.matches(ARROWED)) {
      setTimeout(() => control.blur());
    }
  },
  true,
);
