import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  // The newest syntax that the oldest browsers have. e2e/floor.test.js checks the rest.
  {
    files: ["crates/pages/assets/**"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  },
  {
    files: ["crates/app/web/**"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  },
  {
    files: ["**/service-worker.js"],
    languageOptions: { globals: { EDITION: "readonly", FILES: "readonly" } },
  },
  {
    files: ["crates/app/web/check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  // The tests run in Node.js, and hand functions to the page.
  {
    files: ["e2e/**", "benches/**", "examples/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
