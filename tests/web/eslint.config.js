import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-shadow': 'error', 'max-len': ['error', 120] } },
  { files: ['tests/**/*.{js,mjs,cjs}', 'app/*.mjs', 'app/cli/node/*.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/web/*_test.js', 'app/cli/node/run.js'], languageOptions: { globals: globals.browser } },
  // emscripten pastes these into its own code.
  {
    files: ['app/bindings/js/no_files.js', 'app/cli/node/system_library.js', 'lexer/input/wasm/host.js'],
    rules: { 'no-undef': 'off' },
  },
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
