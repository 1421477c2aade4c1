import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["crates/pages/assets/**"], languageOptions: { globals: globals.browser } },
  // The tests run in Node.js, and hand functions to the page.
  {
    files: ["e2e/**", "benches/**", "examples/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
