import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["assets/pad/*.js"],
    // As far as Safari 15.4 goes, which is the first to have `<dialog>`.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
