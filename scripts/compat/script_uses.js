/** The features that a script uses. TypeScript says what each member is a member of. */

import * as ast from "typescript/ast";
import { data, entry, isKnown } from "./support.js";

/** @import {Checker, Type} from "typescript/sync" */
/** @import {Use} from "./support.js" */

/** TypeScript's names for interfaces that MDN names otherwise. */
const RENAMED = [
  [/^Readonly|Constructor$/, ""],
  [/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray"],
  [/^IteratorObject$/, "Iterator"],
  [/^CSSStyleDeclarationBase$/, "CSSStyleDeclaration"],
];
/** Where to look for a method that is called on a value of unknown type. */
const LIKELY_OWNERS = [
  ...Object.keys(data.javascript.builtins).map((name) => `javascript.builtins.${name}`),
  ...["Node", "Element", "HTMLElement", "Document"].map((name) => `api.${name}`),
];
const EVENT_TARGETS = ["Window", "Document", "Element", "HTMLElement"].map((name) => `api.${name}`);

/** @param {string} name */
const globalsNamed = (name) => [`javascript.builtins.${name}`, `api.Window.${name}`, `api.${name}`];

/** @param {Type} type @returns {string[]} The interfaces of `type`, nearest first. */
function ownersOf(type) {
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((part) => ownersOf(part.getApparentType() ?? part));
  const declared = type.isTypeReference() ? type.getTarget() : type;
  const name = RENAMED.reduce(
    (text, [from, to]) => text.replace(from, String(to)),
    declared.getSymbol()?.name ?? "",
  );
  const bases = declared.getBaseTypes() ?? [];
  const namespaces = ["javascript.builtins", "javascript.builtins.Intl", "api"];
  return [...namespaces.map((space) => `${space}.${name}`), ...bases.flatMap(ownersOf)];
}

/** @param {ast.SourceFile} file @param {Checker} checker @returns {Use[]} */
export function scriptUses(file, checker) {
  /** @type {Use[]} */
  const uses = [];

  /** Notes the first of `candidates` that MDN knows. @type {(node: ast.Node, name: string, candidates: string[]) => string | undefined} */
  const note = (node, name, candidates) => {
    const feature = candidates.find(isKnown);
    if (feature) uses.push({ at: node.getStart(), name, feature });
    return feature;
  };

  /** @param {ast.Node} node @returns {node is ast.Identifier} */
  const isGlobal = (node) =>
    ast.isIdentifier(node) &&
    globalsNamed(node.text).some(isKnown) &&
    (checker.getSymbolAtLocation(node)?.declarations ?? []).every(({ path }) =>
      String(path).endsWith(".d.ts"),
    );

  /** @type {(object: ast.Node, member: ast.Identifier | ast.PrivateIdentifier) => string | undefined} */
  const noteMember = (object, member) => {
    const name = member.text;
    const type = checker.getTypeAtLocation(object).getNonNullableType();
    const owners = ownersOf(type.getApparentType());
    const { parent } = member.parent;
    if (type.isIntrinsicType() && type.intrinsicName.match(/any|error/)) {
      const [feature, ...others] = LIKELY_OWNERS.map((owner) => `${owner}.${name}`).filter(isKnown);
      if (ast.isCallExpression(parent) && parent.expression === member.parent && feature)
        uses.push({ at: member.getStart(), name, feature, others });
    }
    const statics = isGlobal(object)
      ? globalsNamed(object.text).flatMap((owner) => [
          `${owner}.${name}_static`,
          `${owner}.${name}`,
        ])
      : [];
    const onWindow = owners.includes("api.Window") || object.getText() === "globalThis";
    const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return note(member, name, [
      ...statics,
      ...owners.flatMap((owner) => [`${owner}.${name}`, `${owner}.${name.slice(2)}_event`]),
      ...(onWindow ? globalsNamed(name) : []),
      ...(owners.includes("api.CSSStyleDeclaration") ? [`css.properties.${property}`] : []),
    ]);
  };

  /** @param {ast.Node} node @returns {[ast.Node, string][]} */
  const keysOf = (node) =>
    ast.isObjectLiteralExpression(node)
      ? node.properties.flatMap((/** @type {any} */ { name }) => (name ? [[name, name.text]] : []))
      : [];

  /** What a call names in its arguments: options, events, elements and attributes. @type {(call: ast.CallExpression | ast.NewExpression, feature: string | undefined) => void} */
  const noteArguments = (call, feature) => {
    const given = [...(call.arguments ?? [])];
    const called = call.expression.getText().split(".").pop() ?? "";
    for (const [key, name] of feature ? given.flatMap(keysOf) : []) {
      const option = `options_${name}_parameter`;
      const places = [feature, `${feature}.options_parameter`, `${feature}.${called}`];
      note(
        key,
        name,
        places.map((place) => `${place}.${option}`),
      );
    }
    const [first, second] = given;
    if (!first || !ast.isStringLiteral(first)) return;
    const { text } = first;
    const events = (/** @type {string} */ name) => EVENT_TARGETS.map((t) => `${t}.${name}_event`);
    if (called === "addEventListener") note(first, text, events(text));
    if (/^(set|toggle)Attribute$/.test(called))
      note(first, text, [`html.global_attributes.${text}`]);
    if (called === "setProperty") note(first, text, [`css.properties.${text}`]);
    if (/^(querySelector(All)?|closest|matches)$/.test(called))
      for (const [, name] of text.matchAll(/:([a-z-]+)/g))
        note(first, name, [`css.selectors.${name}`]);
    if (called !== "el" && called !== "createElement") return;
    note(first, text, [`html.elements.${text}`]);
    for (const [key, name] of second ? keysOf(second) : [])
      note(key, name, [
        `html.elements.${text}.${name}`,
        `html.global_attributes.${name}`,
        ...(name.startsWith("on") ? events(name.slice(2)) : []),
      ]);
  };

  /** @param {ast.Node} node @returns {string | undefined} The feature that `node` stands for. */
  const visit = (node) => {
    if (ast.isTypeNode(node) && !ast.isExpressionWithTypeArguments(node)) return;
    if (ast.isPropertyAccessExpression(node)) {
      visit(node.expression);
      return noteMember(node.expression, node.name);
    }
    if (ast.isCallExpression(node) || ast.isNewExpression(node)) {
      const feature = visit(node.expression);
      const made = feature && `${feature}.${feature.split(".").pop()}`;
      if (made && ast.isNewExpression(node) && entry(made))
        note(node.expression, node.expression.getText(), [made]);
      noteArguments(node, feature);
      for (const argument of node.arguments ?? []) visit(argument);
      return;
    }
    if (ast.isBindingElement(node) && ast.isObjectBindingPattern(node.parent)) {
      const key = node.propertyName ?? node.name;
      if (key && ast.isIdentifier(key)) noteMember(node.parent, key);
    }
    const parent = /** @type {any} */ (node.parent);
    const isName = parent?.name === node || parent?.propertyName === node;
    if (!isName && isGlobal(node)) return note(node, node.text, globalsNamed(node.text));
    node.forEachChild((child) => void visit(child));
  };

  visit(file);
  return uses;
}
