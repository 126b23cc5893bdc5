// Builds elements. Strings become text nodes, so a visitor's words never become markup.

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return built(document.createElement(tag), attributes, children);
}

/**
 * @param {string} name
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function button(name, onClick, ...children) {
  const element = el("button", { type: "button", "data-action": name }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} path */
export function icon(path) {
  return svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: path }));
}

/**
 * Names a control that shows no words of its own.
 * @param {HTMLElement} control
 * @param {string} name
 */
export function label(control, name) {
  control.title = name;
  control.ariaLabel = name;
}

/** @param {import("./types.js").Look} look */
export function badge(look) {
  const glyph = el("span", { style: `color:${look.color}`, "aria-hidden": "true" }, look.glyph);
  return el("span", { class: "km-badge" }, glyph, look.name);
}

/**
 * Gives `parent` these children, but keeps those that are already right: the browser then lays
 * out only what a step changed.
 * @param {Element} parent
 * @param {(Node | string)[]} children
 */
export function fill(parent, ...children) {
  const wanted = children
    .filter(Boolean)
    .map((child) => (child instanceof Node ? child : new Text(child)));
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  for (const [i, child] of wanted.entries()) {
    const old = parent.childNodes[i];
    if (!old) parent.append(child);
    else if (!old.cloneNode().isEqualNode(child.cloneNode())) old.replaceWith(child);
    else if (old instanceof Element && !old.isEqualNode(child)) fill(old, ...child.childNodes);
  }
}
