import js from "@eslint/js";
import globals from "globals";

/** Requires a JSDoc block of several lines to start with a sentence, and one tag to a line. */
const plainJsdoc = {
  meta: {
    messages: {
      sentence: "Start a JSDoc block with a sentence.",
      tags: "Put each tag on a line of its own.",
    },
  },
  create(context) {
    function check(comment) {
      const lines = comment.value.split("\n").map((line) => line.replace(/^\s*\*\s*/, ""));
      const [first, ...rest] = lines.filter((line) => line.trim() !== "");
      if (lines.some((line) => /\S\s+@[a-z]+ /.test(line))) {
        context.report({ loc: comment.loc, messageId: "tags" });
      }
      // A type or an import may stand alone, as it would in TypeScript.
      const isLoneType = rest.length === 0 && /^@(type|import) /.test(first);
      if (first?.startsWith("@") && !isLoneType) {
        context.report({ loc: comment.loc, messageId: "sentence" });
      }
    }

    return {
      Program() {
        for (const comment of context.sourceCode.getAllComments()) {
          if (comment.type === "Block" && comment.value.startsWith("*")) {
            check(comment);
          }
        }
      },
    };
  },
};

/** One thought to a statement. */
const PLAIN_CODE = {
  curly: "error",
  eqeqeq: "error",
  "local/plain-jsdoc": "error",
  "max-len": ["error", { code: 100 }],
  "no-cond-assign": ["error", "always"],
  "no-duplicate-imports": "error",
  "no-multi-assign": "error",
  "no-nested-ternary": "error",
  "no-restricted-syntax": [
    "error",
    {
      selector: "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']",
      message: "Declare each value in a statement of its own.",
    },
    {
      selector: "AssignmentExpression[left.type='ArrayPattern']",
      message: "Assign each value in a statement of its own.",
    },
    {
      selector: ":not(ExpressionStatement, ForStatement) > AssignmentExpression",
      message: "Make this assignment a statement of its own.",
    },
  ],
  "no-sequences": ["error", { allowInParentheses: false }],
  "no-unused-expressions": "error",
  "no-var": "error",
  "no-void": "error",
  "one-var": ["error", "never"],
  "prefer-const": ["error", { destructuring: "all" }],
};

const STORAGE_MESSAGE = "Only the modules in crates/pages/assets/memory use the device's storage.";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    plugins: { local: { rules: { "plain-jsdoc": plainJsdoc } } },
    rules: PLAIN_CODE,
  },
  // Each version is the newest syntax that the oldest browsers have. What they have besides syntax
  // is checked by e2e/floor.test.js.
  {
    files: ["crates/pages/assets/**/*.js"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  },
  {
    files: ["crates/app/web/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  },
  {
    files: ["crates/**/*.js"],
    ignores: ["crates/pages/assets/memory/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "localStorage", message: STORAGE_MESSAGE },
        { name: "sessionStorage", message: STORAGE_MESSAGE },
      ],
    },
  },
  // These are tested without a browser, so they may use nothing that one provides.
  {
    files: ["crates/pages/assets/table/{keeper,outbox,typing}.js"],
    rules: { "no-restricted-globals": ["error", ...Object.keys(globals.browser)] },
  },
  {
    files: ["**/service-worker.js"],
    languageOptions: { globals: { EDITION: "readonly", FILES: "readonly", PAGE: "readonly" } },
  },
  {
    files: ["crates/app/web/check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  // The tests run in Node.js, and hand functions to the page.
  {
    files: ["e2e/**/*.js", "benches/**/*.js", "examples/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
