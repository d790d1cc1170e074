import js from '@eslint/js';
import baseline from 'eslint-plugin-baseline-js';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript-eslint';

export default ts.config(
  { ignores: ['src/lib/openapi.ts'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    plugins: { baseline },
    rules: {
      // Everything that all browsers had by 2022 is in the oldest that we serve.
      'baseline/use-baseline': [
        'error',
        {
          available: 2022,
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
          // These came in 2023 or were completed later, and are there as far as we use them.
          ignoreFeatures: ['array-by-copy', 'inert', 'abortsignal-timeout'],
        },
      ],
    },
  },
  // The type checker finds undefined names.
  { rules: { 'no-undef': 'off' } },
);
