/** Small builders for the page. Text always goes in as text nodes, never as markup. */

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * A function under `onclick`, `oninput`… is a listener. `true` gives an empty attribute; null and
 * false give none, except under `aria-*`, where booleans are spelled out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute> | null} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (typeof value !== "boolean" || name.startsWith("aria-"))
      element.setAttribute(name, String(value));
    else if (value) element.setAttribute(name, "");
  }
  element.append(...nodes(children));
  return element;
}

/** @param {(Child | Child[])[]} children @returns {Node[]} */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/**
 * A decorative symbol of the sprite: `card-7H`, `icon-home`, `animal-fox-calm`…
 * @param {string} symbolId
 * @param {string} [className]
 */
export function picture(symbolId, className) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", symbolId.startsWith("card-") ? "0 0 100 140" : "0 0 100 100");
  svg.setAttribute("aria-hidden", "true");
  if (className) svg.setAttribute("class", className);
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `#${symbolId}`);
  svg.append(use);
  return svg;
}

/** @param {Event} event */
const refuseFocus = ({ target }) => target instanceof HTMLElement && target.blur();

/**
 * Puts a covered element out of reach of the keyboard and of screen readers.
 * @param {HTMLElement} element @param {boolean} inert
 */
export function setInert(element, inert) {
  // compat inert: the lines below do its work where it is unknown.
  element.toggleAttribute("inert", inert);
  if ("inert" in HTMLElement.prototype) return;
  element.setAttribute("aria-hidden", String(inert));
  element[inert ? "addEventListener" : "removeEventListener"]("focusin", refuseFocus);
}

const LISTENERS = ["onclick", "oninput", "onchange", "onsubmit"];

/**
 * Updates `parent` in place, so that focus, typing and a tap under way survive. Elements are matched
 * by `data-key`, or else by their first class.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function setChildren(parent, ...children) {
  const focused = document.activeElement;
  const heldFocus = focused instanceof HTMLElement && parent.contains(focused);
  mergeChildren(parent, nodes(children));
  if (!heldFocus || document.activeElement === focused) return;
  const heading = parent.closest("dialog, #screen")?.querySelector("h1, h2");
  const target = focused.isConnected ? focused : heading;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/** @param {Node} parent @param {Node[]} wanted */
function mergeChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const kept = wanted.map((model) => {
    const index = spare.findIndex((old) => identity(old) === identity(model));
    return index < 0 ? model : copy(model, spare.splice(index, 1)[0]);
  });
  placeChildren(parent, kept);
}

/**
 * Moves as few children as it can: a moved element loses its focus and its transitions.
 * @type {(parent: Node, children: Node[]) => void}
 */
export function placeChildren(parent, children) {
  const kept = new Set(children);
  for (const child of [...parent.childNodes]) if (!kept.has(child)) child.remove();
  for (const [index, child] of children.entries()) {
    const there = parent.childNodes[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  }
}

/** @param {Node} model @param {Node} old */
function copy(model, old) {
  if (!(model instanceof Element && old instanceof Element)) {
    if (old.nodeValue !== model.nodeValue) old.nodeValue = model.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames())
    if (!model.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of model.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of LISTENERS) Reflect.set(old, name, Reflect.get(model, name));
  mergeChildren(old, [...model.childNodes]);
  return old;
}
