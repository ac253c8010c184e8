'use strict';

/** @typedef {{legal: boolean, pedantic: boolean, dialect: string, pieces: string}} Options */
/** @typedef {Readonly<Record<string, any>>} Settings The section `pgncheck` of the user's settings. */

/**
 * @param {Settings} settings
 * @returns {Options}
 */
function serverOptions({ legal, pedantic, dialect, pieces }) {
  return { legal, pedantic, dialect, pieces };
}

/**
 * The command line of a task. VS Code counts columns in UTF-16.
 * @param {Settings} settings
 * @param {string[]} [operands]
 * @returns {string[]}
 */
function checkArguments({ legal, pedantic, dialect, pieces }, operands = []) {
  return [
    ...['--short', '--quiet', '--columns', 'utf16', '--dialect', dialect, '--pieces', pieces],
    ...(legal ? ['--legal'] : []),
    ...(pedantic ? ['--pedantic'] : []),
    ...(operands.length > 0 ? operands : ['.']),
  ];
}

module.exports = { checkArguments, serverOptions };
