import js from '@eslint/js';
import baseline from 'eslint-plugin-baseline-js';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript-eslint';

const ASK = 'Ask through lib/api.ts.';
const STORE = 'Store through lib/store.ts.';
const banned = (names, message) => names.map((name) => ({ name, message }));
const WRAPPED = [
  ...banned(['fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource'], ASK),
  ...banned(['localStorage', 'sessionStorage', 'indexedDB'], STORE),
];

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
          ignoreFeatures: [
            'compression-streams',
            'array-by-copy',
            'inert',
            'abortsignal-timeout',
            'js-modules-workers',
          ],
        },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'SvelteAttribute[key.name=/^(href|src|action)$/] > [value=/^.?.?api\\W/]',
          message: ASK,
        },
        {
          selector: 'SvelteAttribute[key.name=/^(popover|command|closedby)/]',
          message: 'Our oldest browsers lack this attribute.',
        },
        // Stylelint sees the style sheets, but not the selectors in scripts.
        {
          selector: 'Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/]',
          message: 'Firefox 115 has no :has().',
        },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    // The device's workers fetch the engine, and are what the pages ask.
    ignores: [
      'src/lib/transport.ts',
      'src/lib/store.ts',
      'src/device/{downloads,loading,service-worker}.ts',
      '**/*.test.ts',
    ],
    rules: {
      'no-restricted-globals': ['error', ...WRAPPED],
      'no-restricted-properties': [
        'error',
        ...['window', 'globalThis', 'self'].flatMap((object) =>
          WRAPPED.map(({ name, message }) => ({ object, property: name, message })),
        ),
        { object: 'navigator', property: 'sendBeacon', message: ASK },
        { object: 'document', property: 'cookie', message: STORE },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    // `upgrade.ts` fetches the page itself, which is no route of the API.
    ignores: [
      'src/lib/api.ts',
      'src/lib/upgrade.ts',
      'src/device/{engine,start.svelte}.ts',
      '**/*.test.ts',
    ],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { group: ['openapi-fetch', '**/transport'], allowTypeImports: true, message: ASK },
          ],
        },
      ],
    },
  },
  // The type checker finds undefined names.
  { rules: { 'no-undef': 'off' } },
);
