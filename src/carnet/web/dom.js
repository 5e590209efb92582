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

/**
 * @param {(Child | Child[])[]} children
 * @returns {Node[]}
 */
export function nodes(children) {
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
