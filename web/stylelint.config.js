// Where these are missing, nothing needs them.
const HARMLESS = ['properties.text-size-adjust', 'properties.-webkit-touch-callout'];
const FUNCTIONS = `attr brightness calc clamp color-mix drop-shadow env grayscale inset
  linear-gradient max min minmax polygon radial-gradient repeat repeating-conic-gradient
  repeating-linear-gradient var`;

export default {
  plugins: ['stylelint-browser-compat'],
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  rules: {
    // The browsers are those of "browserslist" in package.json.
    'plugin/browser-compat': [true, { allow: { partialImplementation: true, features: HARMLESS } }],
    // That plugin sees neither functions nor nesting. Each function here is in all of those browsers.
    'function-allowed-list': [FUNCTIONS.split(/\s+/)],
    'max-nesting-depth': [0, { ignoreAtRules: ['media', 'container'] }],
  },
};
