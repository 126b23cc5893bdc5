// Turns keys into actions within an area: a whole page, or one widget of a notebook.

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

/**
 * @callback Listen
 * @param {"first" | "last"} turn "last" hears only what no "first" listener acted on.
 * @param {Listener} listener
 * @returns {() => void} Stops listening.
 */

/**
 * Whether the focused control has its own use for this key.
 * @param {Element} control
 * @param {string} key
 * @param {boolean} wasClicked
 */
function claims(control, key, wasClicked) {
  if (CLICKER.includes(key)) return control.matches("textarea, [aria-expanded=true][role]");
  if (control.closest(OPEN)) return true;
  if (wasClicked) return false;
  if (control.matches(TYPING)) return true;
  if (key === " ") return control.closest(PRESSABLE) !== null;
  return key.length > 1 && key !== "Escape" && control.closest(ARROWED) !== null;
}

/**
 * The widget that a click leaves focused, unless it was to type there.
 * @param {Element} target
 */
function clickedBy(target) {
  const field = target.closest("label")?.control ?? target;
  if (field.matches(TYPING) && !field.matches("[role=combobox]")) return null;
  // A list's options are elsewhere in the page, while the focus stays in its field.
  return (target.closest("[role=listbox]") ? document.activeElement : field)?.closest(WIDGET);
}

/**
 * @param {HTMLElement} area
 * @returns {Listen}
 */
export function keysOf(area) {
  /** @type {{first: Set<Listener>, last: Set<Listener>}} */
  const listeners = { first: new Set(), last: new Set() };
  /** @type {Element | null | undefined} */
  let clicked = null;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const [action, target] = [
      ACTIONS[event.key?.toLowerCase()],
      /** @type {Element} */ (event.target),
    ];
    if (event.key === "Tab") clicked = null;
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (claims(target, event.key, clicked?.contains(target) ?? false)) return;
    const heard = [...listeners.first, ...listeners.last].some((each) => each(action, event));
    // At either end of a run, these keys must not scroll the page or move a slider instead.
    if (!heard && !(MOVES.includes(action) && area.querySelector(STEPPING))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  /** @param {Event} event */
  const onPointer = ({ target }) => {
    clicked = clickedBy(/** @type {Element} */ (target));
  };
  area.addEventListener("keydown", onKey, true);
  area.addEventListener("pointerdown", onPointer, true);
  return (turn, listener) => {
    listeners[turn].add(listener);
    return () => listeners[turn].delete(listener);
  };
}
