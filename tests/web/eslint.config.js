import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-shadow': 'error', 'max-len': ['error', 120] } },
  { files: ['tests/**/*.js', 'app/*.mjs', 'app/cli/node/*.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/web/*_test.js', 'app/cli/node/run.js'], languageOptions: { globals: globals.browser } },
  { files: ['app/bindings/js/*.js'], languageOptions: { globals: globals['shared-node-browser'] } },
  {
    files: ['app/web/trace/*.js', 'app/web/playground/*.js'],
    languageOptions: { globals: globals.browser },
    // Text from a PGN file must never be read as markup.
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'write'].map((property) => ({ property })),
      ],
    },
  },
];
