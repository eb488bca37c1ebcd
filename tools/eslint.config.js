'use strict';
const { configs } = require('@eslint/js');
const globals = require('globals');

module.exports = [
  configs.recommended,
  // The page's scripts are joined into one scope. Each names what it takes from the others, and what it gives.
  { files: ['packaging/**'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  // Parts of a test run in the browser.
  {
    files: ['tests/**', 'tools/**'],
    languageOptions: { sourceType: 'commonjs', globals: { ...globals.node, ...globals.browser } },
  },
];
