import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["offline/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
  // A test also has functions that are run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["assets/judge/**"], languageOptions: { globals: globals.node, sourceType: "commonjs" } },
  { ignores: ["**/*.d.ts"] },
];
