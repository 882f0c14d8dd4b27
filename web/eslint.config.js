import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["scripts/*.js"], languageOptions: { globals: { console: "readonly", process: "readonly" } } },
  {
    files: ["src/**", "build/**", "service-worker/**", "scripts/**/*.ts", "*.config.ts"],
    ignores: ["**/*.json", "**/*.css"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unnecessary-condition": "error",
      "@typescript-eslint/switch-exhaustiveness-check": "error",
    },
  },
);
