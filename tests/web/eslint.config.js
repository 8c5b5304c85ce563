import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  {
    files: [
      "src/web/*.js",
      "tests/web/browser.js",
      "tests/web/{classroom,edits,messages,phone,playground}.test.js",
    ],
    languageOptions: { globals: globals.browser },
  },
  { files: ["tests/web/*.js", "examples/*.js"], languageOptions: { globals: globals.node } },
];
