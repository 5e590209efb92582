/** Redraws in place, so that focus, typing and a tap under way outlive an update. */

import { nodes } from "../dom.js";

/** @import {Child} from "../dom.js" */

const LISTENERS = ["onclick", "oninput", "onchange", "onsubmit"];

/**
 * Makes `parent` hold what `children` describe. Elements are matched by `data-key`, or else by
 * their first class.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function patch(parent, ...children) {
  const focused = document.activeElement;
  const heldFocus = focused instanceof HTMLElement && parent.contains(focused);
  patchChildren(parent, nodes(children));
  if (!heldFocus || document.activeElement === focused) return;
  const heading = parent.closest("dialog, #screen")?.querySelector("h1, h2");
  const heir = focused.isConnected ? focused : heading;
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * @param {Node} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const kept = wanted.map((model) => {
    const index = spare.findIndex((old) => identity(old) === identity(model));
    return index < 0 ? model : copy(model, spare.splice(index, 1)[0]);
  });
  for (const old of spare) old.remove();
  for (const [index, node] of kept.entries()) {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  }
}

/**
 * @param {Node} model
 * @param {Node} old
 */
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
  patchChildren(old, [...model.childNodes]);
  return old;
}
