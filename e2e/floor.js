// Finds what a script or a style sheet uses that is newer than a browser floor, by MDN's compatibility data.
// Syntax is left to ESLint's `ecmaVersion`.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const { api, javascript, css: styles } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether a feature is in the data, and some browser of the floor lacks it. */
function isPast(floor, feature) {
  const has = (version) => (support) =>
    !support.prefix &&
    !support.alternative_name &&
    !support.flags &&
    parseFloat(String(support.version_added).replace("≤", "")) <= version;
  return Object.entries(floor).some(([browser, version]) => {
    const support = feature?.__compat?.support[browser];
    return support && ![support].flat().some(has(version));
  });
}

const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

function styleFeature({ type, name, unit, property }, declaration) {
  const { properties, selectors, types } = styles;
  if (type === "Declaration") return properties[property];
  if (type === "Identifier") return properties[declaration?.property]?.[name];
  if (type === "Function")
    return types[name] ?? types.color[name] ?? types.gradient[name] ?? types.image[name];
  if (type === "Dimension")
    return types.length[UNITS.find(([units]) => units.test(unit))?.[1] ?? unit];
  if (type === "PseudoClassSelector" || type === "PseudoElementSelector") return selectors[name];
  if (type === "NestingSelector") return selectors.nesting;
  if (type === "FeatureRange") return styles["at-rules"].media.range_syntax;
  return type === "Atrule" ? styles["at-rules"][name] : undefined;
}

/** What is under `@supports`, or follows another value for the same property, has something to fall back on. */
export function inStyles(floor, text) {
  const found = [];
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node, item) {
    const hasFallback =
      node.type === "Declaration" &&
      item?.prev?.data.property?.replace("-webkit-", "") === node.property;
    if (hasFallback || node.name === "supports") return css.walk.skip;
    if (isPast(floor, styleFeature(node, this.declaration)))
      found.push(node.property ?? node.name ?? node.unit ?? node.type);
  });
  return found;
}

/** The names of a type and of all that it extends. */
function lineage(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineage(checker, part));
  const bases = (type.target ?? type).getBaseTypes?.() ?? [];
  return [
    type.symbol?.name.replace(/^Readonly|Constructor$/g, ""),
    ...bases.flatMap((base) => lineage(checker, base)),
  ];
}

function scriptFeatures(checker, node) {
  const isBuiltIn = checker
    .getSymbolAtLocation(node)
    ?.declarations?.some((made) => /\/lib\.[^/]*$/.test(made.getSourceFile().fileName));
  if (!isBuiltIn) return [];
  const [{ parent, text }, owners] = [node, { ...api, ...javascript.builtins }];
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
    return [owners[text], api[text], api.Window[text]];
  // `a?.b()` of a missing `b` would throw, but `a.b?.()` asks first.
  if (parent.parent.questionDotToken && parent.parent.expression === parent) return [];
  const names = lineage(
    checker,
    checker.getApparentType(checker.getTypeAtLocation(parent.expression).getNonNullableType()),
  );
  const owner = owners[parent.expression.getText()];
  return [owner?.[`${text}_static`] ?? owner?.[text], ...names.map((name) => owners[name]?.[text])];
}

export function inScripts(floor, files, read = (file) => readFileSync(file, "utf8")) {
  const options = { allowJs: true, checkJs: true, target: ts.ScriptTarget.ESNext, types: [] };
  const host = ts.createCompilerHost(options);
  const readFile = host.readFile;
  host.readFile = (file) => (files.includes(file) ? read(file) : readFile(file));
  const program = ts.createProgram(files, options, host);
  const [checker, found] = [program.getTypeChecker(), new Set()];
  function visit(node) {
    if (
      ts.isIdentifier(node) &&
      scriptFeatures(checker, node).some((feature) => isPast(floor, feature))
    )
      found.add(node.text);
    ts.forEachChild(node, visit);
  }
  files.forEach((file) => visit(program.getSourceFile(file)));
  return [...found];
}
