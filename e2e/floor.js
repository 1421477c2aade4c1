// Finds what a script or a style sheet uses that is newer than a floor, by MDN's compatibility
// data. A floor gives the oldest version of each browser that must work. Syntax is left to ESLint's
// `ecmaVersion`.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const require = createRequire(import.meta.url);
const { api, javascript, css: styles } = require("@mdn/browser-compat-data");

/** The data of every interface and built-in object, by its name. */
const OWNERS = { ...api, ...javascript.builtins };

/** Tells whether one `statement` of support says that `version` has the feature as it is. */
function isSupportedBy(statement, version) {
  if (statement.prefix || statement.alternative_name || statement.flags) {
    return false;
  }
  const added = parseFloat(String(statement.version_added).replace("≤", ""));
  return added <= version;
}

/** Tells whether `feature` is in the data, and some browser of the `floor` lacks it. */
function isTooNew(floor, feature) {
  return Object.entries(floor).some(([browser, version]) => {
    const support = feature?.__compat?.support[browser];
    if (!support) {
      return false;
    }
    const statements = [support].flat();
    return !statements.some((statement) => isSupportedBy(statement, version));
  });
}

/** The data of a unit of length. Some units are listed only as a family. */
function unitFeature(unit) {
  const { length } = styles.types;
  if (/^[dsl]v(h|w|i|b|min|max)$/.test(unit)) {
    return length.viewport_percentage_units_dynamic;
  }
  if (unit.startsWith("cq")) {
    return length.container_query_length_units;
  }
  return length[unit];
}

/** The data of what a `node` of a style sheet uses. It may be inside a `declaration`. */
function styleFeature(node, declaration) {
  const { properties, selectors, types } = styles;
  const { name } = node;
  switch (node.type) {
    case "Declaration":
      return properties[node.property];
    case "Identifier":
      return properties[declaration?.property]?.[name];
    case "Function":
      return types[name] ?? types.color[name] ?? types.gradient[name] ?? types.image[name];
    case "Dimension":
      return unitFeature(node.unit);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return selectors[name];
    case "NestingSelector":
      return selectors.nesting;
    case "FeatureRange":
      return styles["at-rules"].media.range_syntax;
    case "Atrule":
      return styles["at-rules"][name];
    default:
      return undefined;
  }
}

/** Tells whether `node` is an `@supports`, or follows another value for the same property. */
function hasFallback(node, previous) {
  if (node.name === "supports") {
    return true;
  }
  const previousProperty = previous?.property?.replace("-webkit-", "");
  return node.type === "Declaration" && previousProperty === node.property;
}

/** Lists what the style sheet `text` uses that is newer than `floor` and has no fallback. */
export function inStyles(floor, text) {
  const found = [];
  const tree = css.parse(text, { parseCustomProperty: true });
  css.walk(tree, function (node, listItem) {
    if (hasFallback(node, listItem?.prev?.data)) {
      return css.walk.skip;
    }
    if (isTooNew(floor, styleFeature(node, this.declaration))) {
      found.push(node.property ?? node.name ?? node.unit ?? node.type);
    }
    return undefined;
  });
  return found;
}

/** Lists the names of `type` and of all that it extends, as the data spells them. */
function typeNames(type) {
  if (type.isUnionOrIntersection()) {
    return type.types.flatMap(typeNames);
  }
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/g, "");
  const bases = (type.target ?? type).getBaseTypes?.() ?? [];
  return [name, ...bases.flatMap(typeNames)];
}

/** Tells whether `identifier` is declared in one of TypeScript's own `lib.*.d.ts` files. */
function isBuiltIn(checker, identifier) {
  const declarations = checker.getSymbolAtLocation(identifier)?.declarations ?? [];
  return declarations.some((node) => /\/lib\.[^/]*$/.test(node.getSourceFile().fileName));
}

/** Lists the data of each feature that `identifier` may stand for. */
function scriptFeatures(checker, identifier) {
  if (!isBuiltIn(checker, identifier)) {
    return [];
  }
  const { parent, text: name } = identifier;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === identifier;
  if (!isMember) {
    return [OWNERS[name], api[name], api.Window[name]];
  }

  // `a?.b()` throws if `b` is missing, but `a.b?.()` asks first.
  const isGuarded = parent.parent.questionDotToken && parent.parent.expression === parent;
  if (isGuarded) {
    return [];
  }

  const namedOwner = OWNERS[parent.expression.getText()];
  const asStatic = namedOwner?.[`${name}_static`] ?? namedOwner?.[name];
  const ownerType = checker.getTypeAtLocation(parent.expression).getNonNullableType();
  const owners = typeNames(checker.getApparentType(ownerType));
  return [asStatic, ...owners.map((owner) => OWNERS[owner]?.[name])];
}

/** Lists what the scripts in `files` use that is newer than `floor`. `read` gives a file's text. */
export function inScripts(floor, files, read = (file) => readFileSync(file, "utf8")) {
  const options = { allowJs: true, checkJs: true, target: ts.ScriptTarget.ESNext, types: [] };
  const host = ts.createCompilerHost(options);
  const readFromDisk = host.readFile;
  host.readFile = (file) => (files.includes(file) ? read(file) : readFromDisk(file));
  const program = ts.createProgram(files, options, host);
  const checker = program.getTypeChecker();

  const found = new Set();
  function visit(node) {
    if (ts.isIdentifier(node)) {
      const features = scriptFeatures(checker, node);
      if (features.some((feature) => isTooNew(floor, feature))) {
        found.add(node.text);
      }
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) {
    visit(program.getSourceFile(file));
  }
  return [...found];
}
