// Turns keys into actions for the whole page, so that nothing needs a click first.

/** @type {Record<string, string>} By the key's name in lower case. */
const ACTIONS = {
  arrowright: "next",
  arrowleft: "back",
  pagedown: "next",
  pageup: "back",
  home: "first",
  end: "last",
  " ": "play",
  s: "spokes",
  g: "truth",
  p: "present",
  escape: "leave",
  "?": "help",
};
const CLICKER = ["PageDown", "PageUp"];
const MOVES = ["next", "back", "first", "last"];
const OPEN = "dialog[open], [role=dialog], [role=combobox][aria-expanded=true]";
const TYPING = "textarea, input:not([type=range], [type=checkbox], [type=radio])";
const ARROWED = "input[type=range], select, [role=slider], [role=radiogroup], [role=tablist]";
const PRESSABLE = "button, summary, select, a, input";
const STEPPING = ".km-player:not([data-mode=still])";
const WIDGET = ".km :is(button, input, select), .stElementContainer:not(:has(.km)), summary, a";

/** @typedef {(action: string, event: KeyboardEvent) => boolean} Listener True if it acted. */

/** @type {{first: Set<Listener>, last: Set<Listener>}} */
const listeners = { first: new Set(), last: new Set() };
/** @type {Element | null | undefined} The widget that has the focus only because it was clicked. */
let clicked = null;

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
  if (control.closest(OPEN)) return true;
  if (clicked?.contains(control)) return false;
  if (control.matches(TYPING)) return true;
  if (key === " ") return control.closest(PRESSABLE) !== null;
  return key.length > 1 && key !== "Escape" && control.closest(ARROWED) !== null;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Tab") clicked = null;
  const action = ACTIONS[event.key?.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Element && claims(event.target, event.key)) return;
  const heard = [...listeners.first, ...listeners.last].some((listener) => listener(action, event));
  // At either end of a run, these keys must not scroll the page or move a slider instead.
  const steps = MOVES.includes(action) && document.querySelector(STEPPING) !== null;
  if (heard || steps) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {PointerEvent} event */
function onPointer({ target }) {
  if (!(target instanceof Element)) return;
  // A list's options are elsewhere in the page, while the focus stays in its field.
  const control = target.closest("[role=listbox]") ? document.activeElement : target;
  const field = target.closest("label")?.control ?? target;
  const wantsToType = field.matches(TYPING) && !field.matches("[role=combobox]");
  clicked = wantsToType ? null : control?.closest(WIDGET);
}

addEventListener("keydown", onKey, true);
addEventListener("pointerdown", onPointer, true);
