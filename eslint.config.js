import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

import { pageLayerRules } from "./scripts/lib/layers.js";

/** @param {string} regex @param {string} message */
const forbidImports = (regex, message) => ({
  "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
});

export default defineConfig(
  { ignores: ["build/", "dist/", "wasm/generated/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/{browser,support,bench}/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: "tsconfig.json" } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  { files: ["web/**"], rules: forbidImports("/wasm/", "The page uses only the public library.") },
  { files: ["wasm/**"], rules: forbidImports("/web/", "The library knows nothing of the page.") },
  pageLayerRules,
);
