'use strict';

/** @typedef {{legal: boolean, pedantic: boolean | null, dialect: string | null, pieces: string | null}} Options */

/**
 * The command line of a task. VS Code counts columns in UTF-16.
 * @param {Options} options
 * @param {string[]} [operands]
 * @returns {string[]}
 */
function checkArguments({ legal, pedantic, dialect, pieces }, operands = []) {
  return [
    ...['--short', '--quiet', '--columns', 'utf16', legal ? '--legal' : '--no-legal'],
    ...(pedantic === null ? [] : [pedantic ? '--pedantic' : '--no-pedantic']),
    ...(dialect ? ['--dialect', dialect] : []),
    ...(pieces ? ['--pieces', pieces] : []),
    ...(operands.length > 0 ? operands : ['.']),
  ];
}

module.exports = { checkArguments };
